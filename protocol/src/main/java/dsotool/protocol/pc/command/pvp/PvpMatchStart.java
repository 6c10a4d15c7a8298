package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** A round begins, and lasts for so many ticks. */
public record PvpMatchStart(int startTick, int duration, boolean flag) implements Command {}
