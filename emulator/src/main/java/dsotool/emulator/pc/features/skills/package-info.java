/** Casts and the skill book. */
@NullMarked
package dsotool.emulator.pc.features.skills;

import org.jspecify.annotations.NullMarked;
