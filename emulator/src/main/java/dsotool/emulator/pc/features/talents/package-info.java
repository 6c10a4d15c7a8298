/** Talents, their points and their presets. */
@NullMarked
package dsotool.emulator.pc.features.talents;

import org.jspecify.annotations.NullMarked;
