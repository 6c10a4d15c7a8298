package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;

/** Revives a group member. The layout is a guess, taken from the 2018 build. */
public record Resurrect(int target, int originator, int state) implements Command {}
