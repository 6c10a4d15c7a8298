/** Creatures and turrets that skills summon. */
@NullMarked
package dsotool.emulator.pc.features.summons;

import org.jspecify.annotations.NullMarked;
