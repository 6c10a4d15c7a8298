/** Commands that introduce and move actors. */
@NullMarked
package dsotool.protocol.pc.command.actor;

import org.jspecify.annotations.NullMarked;
