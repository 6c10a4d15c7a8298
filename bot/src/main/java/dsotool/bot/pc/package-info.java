/** A strict client of Drakensang Online: it fails wherever the retail one is known to. */
@NullMarked
package dsotool.bot.pc;

import org.jspecify.annotations.NullMarked;
