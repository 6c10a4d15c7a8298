/** The traps that skills lay. */
@NullMarked
package dsotool.emulator.pc.features.traps;

import org.jspecify.annotations.NullMarked;
