/** Status effects on actors and on the ground. */
@NullMarked
package dsotool.protocol.pc.command.effect;

import org.jspecify.annotations.NullMarked;
