package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** Turns fighting in the open world on or off. In the server's copy the actor is that player. */
public record PvpFlag(boolean on, int tick) implements Command {}
