/** What stands in a map's scene: props, gates and variants. */
@NullMarked
package dsotool.protocol.pc.command.scene;

import org.jspecify.annotations.NullMarked;
