package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** Says that the map holds a match. It comes before NewPlayer. */
public record PvpMatchDescription(boolean active, int unk) implements Command {}
