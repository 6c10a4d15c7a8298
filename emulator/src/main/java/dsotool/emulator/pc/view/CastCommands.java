package dsotool.emulator.pc.view;

import static java.util.Objects.requireNonNull;

import dsotool.db.map.Point;
import dsotool.db.template.CastForm;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.pc.command.skill.BulletSkill;
import dsotool.protocol.pc.command.skill.CastContext;
import dsotool.protocol.pc.command.skill.DelayedCast;
import dsotool.protocol.pc.command.skill.MeleeSkill;
import dsotool.protocol.pc.command.skill.PlainCast;
import dsotool.protocol.pc.command.skill.Projectile;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillBase;
import dsotool.protocol.pc.command.skill.SustainedCast;
import dsotool.protocol.pc.command.skill.SustainedSkill;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetPointBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.Vec4;
import java.util.List;
import java.util.stream.IntStream;

/** The commands that show a cast to those who watch it. */
final class CastCommands {
  private static final int MAX_POINTS = 0xFF;

  private CastCommands() {}

  /** False if no command is known to be safe for it. */
  static boolean canShow(Cast cast) {
    return CastForm.of(cast.skill())
        .filter(form -> form != CastForm.TARGET_BULLET || cast.aim().target() != null)
        .isPresent();
  }

  static Addressed of(Cast cast) {
    Skill skill = cast.skill();
    Actor target = cast.aim().target();
    Point from = cast.caster().position();
    SkillBase base =
        new SkillBase(0, skill.wireIndex(), cast.aim().heading(), cast.startTick(), 0, false);
    Command command =
        switch (CastForm.of(skill).orElseThrow()) {
          case PLAIN -> new MeleeSkill(base);
          case TARGET -> new TargetSkill(base, target == null ? 0 : target.id());
          case BULLET -> new BulletSkill(base, projectile(cast));
          case TARGET_BULLET ->
              new TargetBulletSkill(
                  base,
                  projectile(cast),
                  requireNonNull(target).id(),
                  List.of(),
                  List.of(ActorCommands.vec(target.position())));
          case POINT_BULLET ->
              new TargetPointBulletSkill(
                  base, projectile(cast), List.of(ActorCommands.vec(cast.aimedPoint())));
          case SHIFTED -> new ShiftedSkill(base, pointForEachBullet(cast));
          case SHIFTED_SUMMON -> new ShiftedSkill(base, List.of(ActorCommands.vec(from)));
          case SUSTAINED -> new SustainedSkill(base, base.skill(), base.aim(), base.startTick());
        };
    return new Addressed(command, cast.caster().id(), suffix(command, cast));
  }

  private static Suffix suffix(Command command, Cast cast) {
    Skill.Frames frames = cast.tuned().frames();
    Vec4 from = Vec4.at(ActorCommands.vec(cast.caster().position()));
    boolean channel = command instanceof SustainedSkill;
    CastContext context =
        new CastContext(
            cast.impactTick(),
            channel ? frames.loopStart() : frames.hit(),
            frames.motionUnblock(),
            frames.skillUnblock(),
            0,
            from,
            false);
    if (channel) {
      // That the range is in whole units is a guess.
      int range = (int) Math.round(cast.tuned().reach().hitRange());
      return new SustainedCast(
          context,
          List.of(
              cast.impactTick(),
              range,
              frames.hit(),
              frames.motionUnblock(),
              frames.skillUnblock()),
          from);
    }
    boolean atPoint = command instanceof ShiftedSkill || command instanceof TargetPointBulletSkill;
    return atPoint ? new DelayedCast(context, cast.delay()) : new PlainCast(context);
  }

  /** That the step is a unit direction is a guess. */
  private static Projectile projectile(Cast cast) {
    Point ahead = Ground.ahead(new Point(0, 0, 0), cast.aim().heading(), 1);
    return new Projectile(
        new Vec4(ahead.x(), 0, ahead.z(), 0),
        0,
        cast.skill().bullet().map(Skill.Bullet::id).orElse(""),
        null);
  }

  /** The first is the point that was aimed at. That the rest cover the hit range is a guess. */
  private static List<Vec3> pointForEachBullet(Cast cast) {
    int count = Math.min(MAX_POINTS, cast.skill().spread().count());
    double ground = Math.PI * Math.pow(cast.skill().reach().hitRange(), 2);
    return IntStream.range(0, count)
        .mapToObj(
            index -> ActorCommands.vec(Ground.spread(cast.aimedPoint(), index, 0, ground / count)))
        .toList();
  }
}
