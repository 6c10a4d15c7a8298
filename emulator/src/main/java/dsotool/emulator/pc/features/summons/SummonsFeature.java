package dsotool.emulator.pc.features.summons;

import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.db.template.Summoning;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayList;
import java.util.List;

/** Summons what a skill says, and takes it away when its summoner or its time is gone. */
public final class SummonsFeature implements Feature {
  private static final Key<List<Creature>> SUMMONS = new Key<>("summons");

  /** Whatever the data says. */
  private static final int MAX_SUMMONS = 16;

  /** For a player's summon that nothing else takes away. It is a guess. */
  private static final int LIFE_TICKS = 60 * Ticks.PER_SECOND;

  private static final double DISTANCE = 1.5;

  @Override
  public void install(FeatureRegistry registry) {
    registry.events().listen(WorldEvent.CastReleased.class, event -> summon(event.cast()));
  }

  /** What has been summoned summons nothing, or there would be no end to it. */
  private static void summon(Cast cast) {
    Actor caster = cast.caster();
    if (cast.skill().summons().isEmpty() || caster.master() != caster) {
      return;
    }
    Summoning what =
        cast.skill()
            .summons()
            .get()
            .or(caster instanceof Creature own ? own.template().summoning() : Summoning.UNSTATED);
    int amount = Math.max(1, what.amount());
    int limit = Math.min(MAX_SUMMONS, what.limit() > 0 ? what.limit() : amount);
    MapInstance map = caster.map();
    Point centre =
        cast.skill().type() == Skill.Type.SHIFTED && caster instanceof Player
            ? cast.aimedPoint()
            : caster.position();
    map.data()
        .monsters()
        .find(what.monsterId())
        .ifPresent(
            monster -> {
              for (int i = 0;
                  i < Math.min(amount, limit) && map.creatureCount() < Spawn.MAX_CREATURES;
                  i++) {
                Point place =
                    map.terrain()
                        .walk(caster.position(), Ground.spread(centre, i, DISTANCE, DISTANCE));
                add(caster, new Spawn(monster, caster.level(), place, caster.facing(), 0), limit);
              }
            });
  }

  /** At the limit, the oldest of its kind gives way. */
  private static void add(Actor summoner, Spawn spawn, int limit) {
    MapInstance map = summoner.map();
    List<Creature> summons = summoner.attachments().get(SUMMONS, ArrayList::new);
    List<Creature> kin =
        summons.stream()
            .filter(other -> other.isAlive() && other.template().id().equals(spawn.monster().id()))
            .toList();
    if (kin.size() >= limit) {
      map.dismiss(kin.get(0));
    }
    Creature creature = map.summon(spawn, summoner);
    summons.add(creature);
    watch(creature, summoner, summons);
  }

  private static void watch(Creature creature, Actor summoner, List<Creature> summons) {
    MapInstance map = creature.map();
    if (!summoner.isAlive()
        || (summoner instanceof Player && map.tick() >= creature.spawnTick() + LIFE_TICKS)) {
      map.dismiss(creature);
    }
    if (creature.isAlive()) {
      map.after(Ticks.PER_SECOND / 2, () -> watch(creature, summoner, summons));
    } else if (summons.remove(creature) && summons.isEmpty()) {
      map.publish(new WorldEvent.LastSummonGone(summoner));
    }
  }
}
