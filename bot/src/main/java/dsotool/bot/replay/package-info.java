/** Plays a capture's client side against a server on loopback. */
@NullMarked
package dsotool.bot.replay;

import org.jspecify.annotations.NullMarked;
