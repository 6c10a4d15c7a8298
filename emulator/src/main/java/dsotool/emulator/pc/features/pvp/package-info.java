/** Fighting other players: the flag, the arena's queue and matches, honour and its leaderboards. */
@NullMarked
package dsotool.emulator.pc.features.pvp;

import org.jspecify.annotations.NullMarked;
