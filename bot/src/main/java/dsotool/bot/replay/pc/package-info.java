/** Replays the PC client. */
@NullMarked
package dsotool.bot.replay.pc;

import org.jspecify.annotations.NullMarked;
