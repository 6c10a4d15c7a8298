/** What a replay needs to know of a game. */
@NullMarked
package dsotool.bot.replay.role;

import org.jspecify.annotations.NullMarked;
