package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** A charge or a projectile to a point. */
public record TargetPointBulletSkill(SkillBase base, Projectile projectile, List<Vec3> points)
    implements SkillUse {

  public static Layout<TargetPointBulletSkill> layout(Dialect dialect) {
    return f -> {
      SkillBase base = f.inline(SkillBase.layout(dialect), TargetPointBulletSkill::base);
      return new TargetPointBulletSkill(
          base,
          f.inline(Projectile.layout(dialect, base), TargetPointBulletSkill::projectile),
          f.field("points", Vec3.LAYOUT.countedBy(U8), TargetPointBulletSkill::points));
    };
  }
}
