/** From a challenge to a started race, and from its result to the leaderboards. */
@NullMarked
package dsotool.emulator.ps2.race;

import org.jspecify.annotations.NullMarked;
