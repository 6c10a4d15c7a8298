/** Commands that lead to another map. */
@NullMarked
package dsotool.protocol.pc.command.travel;

import org.jspecify.annotations.NullMarked;
