package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.layout.Inline;

/** A channelled cast. Its three further fields repeat the skill, the aim and the start tick. */
public record SustainedSkill(@Inline SkillBase base, int subSkill, float unkA, int unkB)
    implements SkillUse {}
