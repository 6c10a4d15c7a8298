package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.wire.Layout;

/** A projectile along the aim. */
public record BulletSkill(SkillBase base, Projectile projectile) implements SkillUse {

  public static Layout<BulletSkill> layout(Dialect dialect) {
    return f -> {
      SkillBase base = f.inline(SkillBase.layout(dialect), BulletSkill::base);
      return new BulletSkill(
          base, f.inline(Projectile.layout(dialect, base), BulletSkill::projectile));
    };
  }
}
