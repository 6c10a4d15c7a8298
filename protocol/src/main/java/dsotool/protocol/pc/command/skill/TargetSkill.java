package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.layout.Inline;

/** A cast at one actor. */
public record TargetSkill(@Inline SkillBase base, int target) implements SkillUse {}
