/** Commands: what the client and the game's tiers say to each other. Each has one record. */
@NullMarked
package dsotool.protocol.pc.command;

import org.jspecify.annotations.NullMarked;
