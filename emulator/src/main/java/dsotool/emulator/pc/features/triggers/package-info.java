/** The effects that skills, gear and talents apply when something happens. */
@NullMarked
package dsotool.emulator.pc.features.triggers;

import org.jspecify.annotations.NullMarked;
