package dsotool.bot.pc.model;

import dsotool.bot.Violation;
import dsotool.db.GameData;
import dsotool.db.template.CastForm;
import dsotool.db.template.Skill;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.skill.BulletSkill;
import dsotool.protocol.pc.command.skill.MeleeSkill;
import dsotool.protocol.pc.command.skill.Projectile;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.skill.SustainedSkill;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetPointBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import org.jspecify.annotations.Nullable;

/** Holds the server's casts to what the retail client asserts on. */
final class CastCheck {
  private final GameData data;
  private final boolean namesBullets;

  CastCheck(GameData data, ClientBuild build) {
    this.data = data;
    namesBullets =
        build.layouts().commands(Side.SERVER).stream()
            .filter(command -> command.name().equals("BulletSkill"))
            .anyMatch(command -> build.formOf(command, Side.SERVER).fields().has("bullet"));
  }

  void check(SkillUse use) {
    Skill skill =
        data.skills()
            .find(use.base().skill())
            .orElseThrow(
                () -> new Violation("a cast names the unknown skill " + use.base().skill()));
    Violation.unless(
        CastForm.of(skill).filter(form -> fits(form, use, skill)).isPresent(),
        () -> skill.id() + " is cast with the wrong command, or without its points");
    Projectile projectile = projectileOf(use);
    Violation.unless(
        projectile == null
            || !namesBullets
            || projectile.bullet().equals(skill.bullet().map(Skill.Bullet::id).orElse("")),
        () -> skill.id() + " is cast with another bullet than its own");
  }

  private static boolean fits(CastForm form, SkillUse use, Skill skill) {
    return switch (form) {
      case PLAIN -> use instanceof MeleeSkill;
      case TARGET -> use instanceof TargetSkill;
      case BULLET -> use instanceof BulletSkill;
      case TARGET_BULLET ->
          use instanceof TargetBulletSkill cast && cast.target() != 0 && !cast.points().isEmpty();
      case POINT_BULLET -> use instanceof TargetPointBulletSkill cast && !cast.points().isEmpty();
      case SHIFTED ->
          use instanceof ShiftedSkill cast && cast.points().size() == skill.spread().count();
      case SUSTAINED ->
          use instanceof SustainedSkill cast && cast.subSkill() == cast.base().skill();
      case SHIFTED_SUMMON -> use instanceof ShiftedSkill cast && !cast.points().isEmpty();
    };
  }

  private static @Nullable Projectile projectileOf(SkillUse use) {
    if (use instanceof BulletSkill cast) {
      return cast.projectile();
    }
    if (use instanceof TargetBulletSkill cast) {
      return cast.projectile();
    }
    return use instanceof TargetPointBulletSkill cast ? cast.projectile() : null;
  }
}
