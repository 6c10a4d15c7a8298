/** Wires up the tiers of Drakensang Online. */
@NullMarked
package dsotool.emulator.pc;

import org.jspecify.annotations.NullMarked;
