package dsotool.emulator.pc.world;

import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Stats;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The creatures of a map: their spawning, their turns to think, their corpses and their return. */
final class Population {
  /** As long as the live service leaves a creature lying. */
  static final int CORPSE_TICKS = 75;

  private final MapState state;
  private final Effects effects;
  private final CreatureAi ai;

  /** The spawns whose creatures live or will return. Two equal spawns are two creatures. */
  private final Set<Spawn> wanted = Collections.newSetFromMap(new IdentityHashMap<>());

  /** One group thinks each tick. */
  private final List<Set<Creature>> groups =
      Stream.<Set<Creature>>generate(LinkedHashSet::new).limit(CreatureAi.STEP_TICKS).toList();

  Population(MapState state, Effects effects, CreatureAi ai) {
    this.state = state;
    this.effects = effects;
    this.ai = ai;
  }

  int size() {
    return groups.stream().mapToInt(Set::size).sum();
  }

  Stream<Creature> all() {
    return groups.stream().flatMap(Set::stream);
  }

  /** A corpse is left its time. */
  void despawn(Collection<Spawn> spawns) {
    Set<Spawn> gone = Collections.newSetFromMap(new IdentityHashMap<>());
    gone.addAll(spawns);
    gone.forEach(wanted::remove);
    all()
        .filter(creature -> creature.isAlive() && gone.contains(creature.spawn))
        .toList()
        .forEach(this::remove);
  }

  Creature spawn(Spawn spawn) {
    wanted.add(spawn);
    MonsterStats scaled =
        state.data().monsterScaling().scale(spawn.monster(), spawn.level(), state.difficulty);
    Creature creature =
        new Creature(
            state.map,
            state.ids.take(),
            spawn,
            Stats.of(scaled, state.context.tuning()),
            scaled.experience(),
            spawn.monster().usableSkills(state.difficulty));
    state.add(creature);
    groupOf(creature.id).add(creature);
    effects.roll(
        spawn.monster().permanentEffects(),
        (spec, entry) -> effects.apply(spec.lasting(EffectSpec.PERMANENT), creature, creature));
    return creature;
  }

  void tick() {
    groupOf(state.tick()).forEach(ai::think);
  }

  /** Leaves the corpse for its time, and then its home empty for a while. */
  void leaveCorpse(Creature dead) {
    dead.target = null;
    state.at(
        state.tick() + CORPSE_TICKS,
        () -> {
          remove(dead);
          Spawn spawn = dead.spawn;
          if (spawn.respawnSeconds() > 0) {
            state.at(
                state.tick() + Ticks.ofSeconds(spawn.respawnSeconds()),
                () -> {
                  if (wanted.contains(spawn)) {
                    spawn(spawn);
                  }
                });
          } else {
            wanted.remove(spawn);
          }
        });
  }

  private void remove(Creature creature) {
    groupOf(creature.id).remove(creature);
    state.remove(creature);
  }

  private Set<Creature> groupOf(int number) {
    return groups.get(Math.floorMod(number, groups.size()));
  }
}
