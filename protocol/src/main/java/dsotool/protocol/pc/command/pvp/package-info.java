/** The PvP flag, the arena and its leaderboards. */
@NullMarked
package dsotool.protocol.pc.command.pvp;

import org.jspecify.annotations.NullMarked;
