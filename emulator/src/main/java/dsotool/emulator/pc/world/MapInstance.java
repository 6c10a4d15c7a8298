package dsotool.emulator.pc.world;

import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.db.template.Levels;
import dsotool.db.template.Skill;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.content.SpawnPlanner;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.rule.Stat;
import dsotool.emulator.pc.world.rule.Stats;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One running map. One thread owns it, and the same seed and wishes give the same events. */
public final class MapInstance {
  /** The ticks for which a walking creature's position holds. */
  public static final int CREATURE_STEP_TICKS = CreatureAi.STEP_TICKS;

  public static final int CORPSE_TICKS = Population.CORPSE_TICKS;

  private final GameMap map;
  private final Spot entry;
  private final List<Npc> npcs;
  private final MapState scene;
  private final Visibility vicinity;
  private final Combat combat;
  private final Effects effects;
  private final Casting casting;
  private final Population population;
  private final Rewards rewards;
  private final InventoryService possessions;
  private final Respawns afterlife;
  private int nextRegeneration;

  /** {@code entry} is where players arrive and respawn when nothing else is said. */
  public MapInstance(
      WorldContext stage, GameMap map, Spot entry, RandomGenerator random, int tick) {
    this.map = map;
    this.entry = entry;
    scene = new MapState(stage, map.access().difficulty(), random, tick);
    vicinity = new Visibility(scene);
    combat = new Combat(scene, this::bury);
    effects = new Effects(scene, combat);
    casting = new Casting(scene, effects, new Impacts(scene, combat, effects));
    population = new Population(scene, effects, new CreatureAi(scene, casting, combat));
    rewards = new Rewards(scene);
    possessions = new InventoryService(scene, effects, rewards);
    afterlife = new Respawns(scene, effects, rewards, entry);
    npcs = map.npcs().stream().map(placed -> new Npc(scene.ids.take(), placed)).toList();
    new SpawnPlanner(stage.data(), stage.content(), stage.tuning())
        .plan(map, entry.position(), random)
        .forEach(population::spawn);
  }

  public GameMap map() {
    return map;
  }

  public Spot entry() {
    return entry;
  }

  public List<Npc> npcs() {
    return npcs;
  }

  public @Nullable Actor find(int id) {
    return scene.find(id);
  }

  public List<Player> players() {
    return Collections.unmodifiableList(scene.players);
  }

  public int creatureCount() {
    return population.size();
  }

  public int tick() {
    return scene.tick();
  }

  /** A count that changes whenever the actor with this id moves, turns or stops. */
  public int movesOf(int id) {
    return scene.tracks.movesOf(id);
  }

  public InventoryService possessions() {
    return possessions;
  }

  public Respawns afterlife() {
    return afterlife;
  }

  public void advanceTo(int tick) {
    scene.advanceTo(tick);

    population.tick();
    vicinity.tick();
    if (tick >= nextRegeneration) {
      nextRegeneration = tick + Ticks.PER_SECOND;
      scene.players.forEach(this::regenerate);
    }
  }

  /** Nothing happens to the player before the next tick. */
  public Player enter(Player.Sheet sheet, Spot spot, ViewListener onlooker, PlayerListener owner) {
    Inventory inventory = Inventory.restore(scene.data().items(), sheet.items());
    Stats stats =
        scene.stage.forge().statsOf(sheet.playerClass(), sheet.career().level(), inventory);
    Player player = new Player(scene.ids.take(), sheet, inventory, stats, spot, onlooker, owner);
    scene.add(player);
    new Subscription(player, player, onlooker.entered(player)).begin();
    scene.players.add(player);
    return player;
  }

  public void leave(Player player) {
    vicinity.forget(player);
    scene.players.remove(player);
    scene.remove(player);
  }

  /** The client alone knows the ground, so its word is taken. False for a player who is held. */
  public boolean move(Player player, Spot to, float travelHeading, float pace) {
    boolean held = !player.isAlive() || player.rooted;
    Spot allowed = held ? new Spot(player.position, player.facing) : to;
    float allowedPace = held ? 0 : (float) Math.min(pace, player.stat(Stat.SPEED));
    if (!allowed.position().equals(player.position)
        || allowed.heading() != player.facing
        || allowedPace != player.pace) {
      scene.tracks.countMove(player.id);
    }
    scene.place(player, allowed.position());
    player.facing = allowed.heading();
    player.travelHeading = travelHeading;
    player.pace = allowedPace;
    return !held;
  }

  /** {@code targetId} is 0 for none. */
  public void cast(Player player, Skill skill, float heading, int targetId, @Nullable Point point) {
    Actor target = scene.find(targetId);
    if (target != null || targetId == 0 || !Impacts.needsTarget(skill)) {
      casting.request(player, skill, new Aim(heading, target, point));
    }
  }

  public void teleport(Player player, Point to) {
    scene.teleport(player, new Spot(to, player.facing));
  }

  public void spawn(Spawn spawn) {
    population.spawn(spawn);
  }

  public void setLevel(Player player, int level) {
    Levels.Level row = player.playerClass().levels().at(level);
    rewards.advance(player, row.number(), row.experience());
  }

  public void applyEffect(
      Player player, StatusEffect effect, double seconds, List<Double> parameters) {
    effects.apply(EffectSpec.of(effect, parameters, seconds), player, player);
  }

  private void regenerate(Player player) {
    if (player.isAlive()) {
      double before = player.resource;
      player.addResource(player.stat(Stat.RESOURCE_REGENERATION));
      if (player.resource != before) {
        player.owner.vitalsChanged();
      }
      combat.heal(player, player.stat(Stat.HEALTH_REGENERATION));
    }
  }

  /** In the live service's order: the blow, the effects' ends, the death. */
  private void bury(Damage fatal) {
    Actor victim = fatal.victim();
    victim.pace = 0;
    effects.removeIf(victim, effect -> !effect.template().keptOnDeath());
    victim.tellWatchers(watcher -> watcher.killed(fatal));
    if (victim instanceof Creature creature) {
      population.mourn(creature);
      if (fatal.attacker() instanceof Player killer && killer.present) {
        rewards.reward(killer, creature);
      }
    } else {
      afterlife.mourn((Player) victim);
    }
  }
}
