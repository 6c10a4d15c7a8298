package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** A projectile at an actor. The client needs a real target, and at least one point. */
public record TargetBulletSkill(
    SkillBase base, Projectile projectile, int target, List<Integer> moreTargets, List<Vec3> points)
    implements SkillUse {

  public static Layout<TargetBulletSkill> layout(Dialect dialect) {
    return f -> {
      SkillBase base = f.inline(SkillBase.layout(dialect), TargetBulletSkill::base);
      return new TargetBulletSkill(
          base,
          f.inline(Projectile.layout(dialect, base), TargetBulletSkill::projectile),
          f.field("target", GameTypes.ACTOR, TargetBulletSkill::target),
          f.field("moreTargets", GameTypes.ACTOR.countedBy(U8), TargetBulletSkill::moreTargets),
          f.field("points", Vec3.LAYOUT.countedBy(U8), TargetBulletSkill::points));
    };
  }
}
