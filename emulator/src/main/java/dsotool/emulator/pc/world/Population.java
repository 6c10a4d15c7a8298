package dsotool.emulator.pc.world;

import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Stats;
import dsotool.protocol.pc.value.Ticks;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The creatures of a map: their spawning, their turns to think, their corpses and their return. */
final class Population {
  /** As long as the live service leaves a creature lying. */
  static final int CORPSE_TICKS = 75;

  private final MapState scene;
  private final Effects effects;
  private final CreatureAi instincts;

  /** One group thinks each tick. */
  private final List<Set<Creature>> shifts =
      Stream.<Set<Creature>>generate(LinkedHashSet::new).limit(CreatureAi.STEP_TICKS).toList();

  Population(MapState scene, Effects effects, CreatureAi instincts) {
    this.scene = scene;
    this.effects = effects;
    this.instincts = instincts;
  }

  int size() {
    return shifts.stream().mapToInt(Set::size).sum();
  }

  Creature spawn(Spawn spawn) {
    MonsterStats scaled =
        scene.data().monsterScaling().scale(spawn.monster(), spawn.level(), scene.difficulty);
    Creature creature =
        new Creature(
            scene.ids.take(),
            spawn,
            Stats.of(scaled, scene.stage.tuning()),
            scaled.experience(),
            spawn.monster().usableSkills(scene.difficulty));
    scene.add(creature);
    shiftOf(creature.id).add(creature);
    effects.roll(
        spawn.monster().permanentEffects(),
        (dose, entry) -> effects.apply(dose.lasting(EffectSpec.PERMANENT), creature, creature));
    return creature;
  }

  void tick() {
    shiftOf(scene.tick()).forEach(instincts::think);
  }

  /** Leaves the corpse for its time, and then its home empty for a while. */
  void mourn(Creature dead) {
    dead.quarry = null;
    scene.at(
        scene.tick() + CORPSE_TICKS,
        () -> {
          shiftOf(dead.id).remove(dead);
          scene.remove(dead);
          Spawn spawn = dead.spawn;
          if (spawn.respawnSeconds() > 0) {
            scene.at(scene.tick() + Ticks.ofSeconds(spawn.respawnSeconds()), () -> spawn(spawn));
          }
        });
  }

  private Set<Creature> shiftOf(int number) {
    return shifts.get(Math.floorMod(number, shifts.size()));
  }
}
