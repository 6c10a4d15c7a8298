package dsotool.emulator.pc.world;

import dsotool.db.grammar.Attribute;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  Creature spawn(Spawn spawn, @Nullable Actor summoner) {
    wanted.add(spawn);
    MonsterStats scaled =
        state.data().monsterScaling().scale(spawn.monster(), spawn.level(), state.difficulty);
    Creature creature =
        new Creature(
            state.map,
            state.ids.take(),
            spawn,
            scaled,
            spawn.monster().usableSkills(state.difficulty),
            summoner);
    state.add(creature);
    groupOf(creature.id).add(creature);
    for (EffectEntry entry : spawn.monster().permanentEffects()) {
      if (entry.startsOn().filter(on -> !on.isImmediate()).isEmpty()
          && state.chance(entry.chance())) {
        effects.whenDue(entry, creature, spec -> effects.apply(forLife(spec), creature, creature));
      }
    }
    return creature;
  }

  /** An effect that takes its holder away when it is done must be allowed to end. */
  private static EffectSpec forLife(EffectSpec spec) {
    boolean despawns =
        spec.template().modifiers().anyMatch(each -> each.attribute() == Attribute.DESPAWN);
    return despawns && spec.duration() > 0 ? spec : spec.lasting(EffectSpec.PERMANENT);
  }

  void tick() {
    groupOf(state.tick()).forEach(ai::think);
  }

  /** Leaves the corpse for its time, and then its home empty for a while. */
  void leaveCorpse(Creature dead) {
    dead.target = null;
    state.at(state.tick() + CORPSE_TICKS, () -> depart(dead));
  }

  void depart(Creature creature) {
    remove(creature);
    Spawn spawn = creature.spawn;
    if (spawn.respawnSeconds() > 0) {
      state.at(
          state.tick() + Ticks.ofSeconds(spawn.respawnSeconds()),
          () -> {
            if (wanted.contains(spawn)) {
              spawn(spawn, null);
            }
          });
    } else {
      wanted.remove(spawn);
    }
  }

  private void remove(Creature creature) {
    groupOf(creature.id).remove(creature);
    state.remove(creature);
  }

  private Set<Creature> groupOf(int number) {
    return groups.get(Math.floorMod(number, groups.size()));
  }
}
