package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.command.Command;

/** Ends a channel. The layout is a guess, taken from the 2018 build. */
public record SkillStop(int skill, int tick) implements Command {}
