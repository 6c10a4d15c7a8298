/** The people who stand on a map. */
@NullMarked
package dsotool.emulator.pc.features.npc;

import org.jspecify.annotations.NullMarked;
