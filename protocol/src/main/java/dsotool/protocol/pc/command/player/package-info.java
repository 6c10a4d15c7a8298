/** Commands about players: arrival, progress, money and action bars. */
@NullMarked
package dsotool.protocol.pc.command.player;

import org.jspecify.annotations.NullMarked;
