package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** A match has been found, and the player is asked to accept it. */
public record JoinBattleGround(int context, int unk, int match, String map, int mode)
    implements Command {}
