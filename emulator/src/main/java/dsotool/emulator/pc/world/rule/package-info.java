/** The numbers of the game: those that nobody knows and we chose, and the sums built on them. */
@NullMarked
package dsotool.emulator.pc.world.rule;

import org.jspecify.annotations.NullMarked;
