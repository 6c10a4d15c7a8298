/** Achievements, and the titles that they and the PvP rank give. */
@NullMarked
package dsotool.emulator.pc.features.achievements;

import org.jspecify.annotations.NullMarked;
