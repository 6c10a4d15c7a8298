/** What bots do with their client: small moves, and the scripts made of them. */
@NullMarked
package dsotool.bot.pc.play;

import org.jspecify.annotations.NullMarked;
