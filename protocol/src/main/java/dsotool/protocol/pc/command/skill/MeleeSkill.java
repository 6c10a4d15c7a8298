package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.layout.Inline;

/** A cast with no target: the server chooses the victims. */
public record MeleeSkill(@Inline SkillBase base) implements SkillUse {}
