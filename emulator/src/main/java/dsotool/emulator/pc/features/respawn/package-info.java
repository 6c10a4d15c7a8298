/** Rising again after a death. */
@NullMarked
package dsotool.emulator.pc.features.respawn;

import org.jspecify.annotations.NullMarked;
