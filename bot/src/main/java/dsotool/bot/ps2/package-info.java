/** Scripts that PS2 consoles play: a race between two, and a crowd that chats. */
@NullMarked
package dsotool.bot.ps2;

import org.jspecify.annotations.NullMarked;
