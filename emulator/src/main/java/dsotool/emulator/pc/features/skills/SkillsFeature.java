package dsotool.emulator.pc.features.skills;

import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetPointBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.value.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Takes a client's casts, and keeps its skill book up to date. */
public final class SkillsFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.router().route(SkillUse.class, SkillsFeature::cast);

    registry.onArrival(ArrivalStage.SKILLS, client -> sendBook(client, client.player().level()));
    registry.present(
        WorldEvent.LevelChanged.class, (client, event) -> sendBook(client, event.before()));
    registry.present(
        WorldEvent.ExperienceChanged.class,
        (client, event) -> {
          if (event.newLevel()) {
            sendBook(client, event.player().level());
          }
        });
  }

  /** Every skill of the class. The client puts those above {@code knownLevel} on its bar itself. */
  private static void sendBook(PlayerClient client, int knownLevel) {
    Player player = client.player();
    List<SkillBookInfo.SkillEntry> entries =
        player.playerClass().book().stream()
            .sorted(Comparator.comparing(Skill::hidden))
            .limit(SkillBookInfo.MAX_SKILLS)
            .map(
                skill -> {
                  boolean unlocked = skill.unlockLevel() <= player.level();
                  return new SkillBookInfo.SkillEntry(
                      skill.wireIndex(),
                      unlocked,
                      skill.hidden(),
                      unlocked && !skill.hidden() && skill.unlockLevel() > knownLevel);
                })
            .toList();
    if (client.build().has(Quirk.SKILL_BOOK) && !entries.isEmpty()) {
      client.send(new SkillBookInfo(entries));
    }
  }

  private static void cast(PlayerClient client, SkillUse use) {
    int target = 0;
    List<Vec3> points = List.of();
    if (use instanceof TargetSkill aimed) {
      target = aimed.target();
    } else if (use instanceof TargetBulletSkill aimed) {
      target = aimed.target();
    } else if (use instanceof ShiftedSkill aimed) {
      points = aimed.points();
    } else if (use instanceof TargetPointBulletSkill aimed) {
      points = aimed.points();
    }
    Vec3 last = points.isEmpty() ? null : points.get(points.size() - 1);
    Optional<Skill> skill = client.map().data().skills().find(use.base().skill());
    if (skill.isPresent() && Float.isFinite(use.base().aim()) && (last == null || isOnAMap(last))) {
      float heading = (float) Math.IEEEremainder(use.base().aim(), 2 * Math.PI);
      client
          .map()
          .cast(
              client.player(),
              skill.get(),
              heading,
              target,
              last == null ? null : new Point(last.x(), last.y(), last.z()));
    }
  }

  /** False for NaN too, which must never become a position. */
  private static boolean isOnAMap(Vec3 point) {
    return Math.abs(point.x()) + Math.abs(point.y()) + Math.abs(point.z()) < 1e6;
  }
}
