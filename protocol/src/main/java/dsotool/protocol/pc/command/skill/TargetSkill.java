package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** A cast at one actor. */
public record TargetSkill(SkillBase base, int target) implements SkillUse {

  public static Layout<TargetSkill> layout(Dialect dialect) {
    return f ->
        new TargetSkill(
            f.inline(SkillBase.layout(dialect), TargetSkill::base),
            f.field("target", GameTypes.ACTOR, TargetSkill::target));
  }
}
