package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** A cast at a ground point. */
public record ShiftedSkill(SkillBase base, List<Vec3> points) implements SkillUse {

  public static Layout<ShiftedSkill> layout(Dialect dialect) {
    return f ->
        new ShiftedSkill(
            f.inline(SkillBase.layout(dialect), ShiftedSkill::base),
            f.field("points", Vec3.LAYOUT.countedBy(U8), ShiftedSkill::points));
  }
}
