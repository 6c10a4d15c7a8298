/** Replays the PS2 console. */
@NullMarked
package dsotool.bot.replay.ps2;

import org.jspecify.annotations.NullMarked;
