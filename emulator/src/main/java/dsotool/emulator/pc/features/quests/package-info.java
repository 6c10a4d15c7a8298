/** Quests: the log, the happenings that move it on, and the rewards. */
@NullMarked
package dsotool.emulator.pc.features.quests;

import org.jspecify.annotations.NullMarked;
