package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/**
 * Why a player could not join: 0 the group is full, 1 the player has one, 2 the invitation is too
 * old, or 3 the group is gone.
 */
public record GroupingFailed(int context, String name, int reason) implements Command {}
