/** The traps that skills lay. */
@NullMarked
package dsotool.protocol.pc.command.trap;

import org.jspecify.annotations.NullMarked;
