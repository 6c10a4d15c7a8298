package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.wire.Layout;

/** A cast with no target: the server chooses the victims. */
public record MeleeSkill(SkillBase base) implements SkillUse {

  public static Layout<MeleeSkill> layout(Dialect dialect) {
    return f -> new MeleeSkill(f.inline(SkillBase.layout(dialect), MeleeSkill::base));
  }
}
