package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** A channelled cast. Its three further fields repeat the skill, the aim and the start tick. */
public record SustainedSkill(SkillBase base, int subSkill, float unkA, int unkB)
    implements SkillUse {

  public static Layout<SustainedSkill> layout(Dialect dialect) {
    return f ->
        new SustainedSkill(
            f.inline(SkillBase.layout(dialect), SustainedSkill::base),
            f.field("subSkill", GameTypes.SKILL, SustainedSkill::subSkill),
            f.field("unkA", F32, SustainedSkill::unkA),
            f.field("unkB", U32, SustainedSkill::unkB));
  }
}
