/** Commands about items and where they are. */
@NullMarked
package dsotool.protocol.pc.command.item;

import org.jspecify.annotations.NullMarked;
