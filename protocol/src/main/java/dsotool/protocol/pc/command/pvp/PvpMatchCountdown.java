package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** A round is about to begin. */
public record PvpMatchCountdown() implements Command {}
