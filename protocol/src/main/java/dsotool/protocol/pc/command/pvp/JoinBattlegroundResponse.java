package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** The player accepts or declines the match. */
public record JoinBattlegroundResponse(int context, int unkA, boolean accepted, int unkB, int mode)
    implements Command {}
