/** A headless NASCAR Thunder 2004. It reads as the game does, and fails where the game would. */
@NullMarked
package dsotool.bot.ps2.console;

import org.jspecify.annotations.NullMarked;
