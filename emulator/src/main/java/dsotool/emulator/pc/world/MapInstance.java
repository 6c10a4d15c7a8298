package dsotool.emulator.pc.world;

import dsotool.db.GameData;
import dsotool.db.grammar.Stat;
import dsotool.db.ground.Terrain;
import dsotool.db.map.Difficulty;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.db.template.Monster;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collection;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One running map, and the operations that features have on it. One thread owns it, and the same
 * seed and commands give the same events.
 */
public final class MapInstance {
  /** The ticks for which a walking creature's position holds. */
  public static final int CREATURE_STEP_TICKS = CreatureAi.STEP_TICKS;

  public static final int CORPSE_TICKS = Population.CORPSE_TICKS;

  private final Scene scene;
  private final Attachments attachments = new Attachments();
  private final Spot entry;

  private final MapState state;
  private final Visibility visibility;
  private final Combat combat;
  private final Effects effects;
  private final GroundEffects ground;
  private final Casting casting;
  private final Population population;
  private int nextRegeneration;

  /** It reads the map's files. {@code playerLevel} is that of whoever it is made for. */
  public MapInstance(
      WorldContext context, MapAccess access, int playerLevel, RandomGenerator random, int tick) {
    state = new MapState(this, context, access, random, tick);
    int difficulty = access.difficulty();
    scene =
        new Scene(
            state,
            access,
            difficulty == 0
                ? access.map().level()
                : playerLevel + context.data().maps().difficulty(difficulty).levelsAbovePlayer());
    entry = onGround(KnownMaps.entry(scene.present(), ""));
    visibility = new Visibility(state);
    combat = new Combat(state, this::kill);
    effects = new Effects(state, combat);
    ground = new GroundEffects(state, effects);
    casting = new Casting(state, new Impacts(state, new Hits(state, combat), ground));
    population = new Population(state, effects, new CreatureAi(state, casting, combat));
    context.events().publish(new WorldEvent.Opened(this));
  }

  public WorldContext context() {
    return state.context;
  }

  public GameData data() {
    return state.data();
  }

  /** What the client's files say stands here. */
  public GameMap definition() {
    return scene.present();
  }

  public Scene scene() {
    return scene;
  }

  public Difficulty difficulty() {
    return data().maps().difficulty(state.difficulty);
  }

  /**
   * Above the normal difficulty all have the instance's level. At it, a template may have its own.
   */
  public int levelOf(Monster monster) {
    return state.difficulty == 0 && monster.level() > 1 ? monster.level() : scene.level();
  }

  public Terrain terrain() {
    return state.terrain;
  }

  /** What features keep with this map. */
  public Attachments attachments() {
    return attachments;
  }

  public List<Player> players() {
    return List.copyOf(state.players);
  }

  /** With the dead that still lie there. */
  public Stream<Creature> creatures() {
    return population.all();
  }

  /** Where players arrive and respawn when nothing else is said. */
  public Spot entry() {
    return entry;
  }

  public @Nullable Actor find(int id) {
    return state.find(id);
  }

  public int creatureCount() {
    return population.size();
  }

  public int tick() {
    return state.tick();
  }

  public RandomGenerator random() {
    return state.random;
  }

  public boolean chance(double probability) {
    return state.chance(probability);
  }

  public Effects effects() {
    return effects;
  }

  public GroundEffects ground() {
    return ground;
  }

  public Casting casting() {
    return casting;
  }

  /** The living enemies of an actor whose bodies reach into a circle. */
  public List<Actor> enemiesNear(Actor actor, Point centre, double radius) {
    return state.within(centre, radius, actor::isEnemyOf);
  }

  /** A count that changes whenever the actor with this id moves, turns or stops. */
  public int movesOf(int id) {
    return state.positions.movesOf(id);
  }

  /** Along the ground. */
  public double squareDistance(int id, Point from) {
    return state.positions.squareDistance(id, from);
  }

  public void publish(WorldEvent event) {
    state.context.events().publish(event);
  }

  /** Runs at the start of a later tick. */
  public void after(int ticks, Runnable action) {
    state.at(state.tick() + ticks, action);
  }

  public void advanceTo(int tick) {
    state.advanceTo(tick);
    population.tick();
    visibility.tick();
    if (tick >= nextRegeneration) {
      nextRegeneration = tick + Ticks.PER_SECOND;
      state.players.forEach(this::regenerate);
    }
  }

  /** Nothing happens to the player before the next tick. */
  public Player enter(Player.Arrival arrival, Spot spot, ViewListener view, PlayerOwner owner) {
    // A place that was saved without this mesh may be far from it.
    Spot start =
        state
            .terrain
            .snap(spot.position(), Terrain.SNAP)
            .map(at -> new Spot(at, spot.heading()))
            .orElse(entry);
    Player player = new Player(this, state.ids.take(), arrival, start, view, owner);
    player.set(VisitedMaps.KEY, player.get(VisitedMaps.KEY).with(definition().access()));
    publish(new WorldEvent.Entering(player));
    player.restore();
    state.add(player);
    new Subscription(player, player, view.entered(player)).begin();
    state.players.add(player);
    return player;
  }

  public void leave(Player player) {
    visibility.forget(player);
    state.players.remove(player);
    state.remove(player);
  }

  /** False for a player who is held, or who cannot have got there. */
  public boolean move(Player player, Spot to, float travelHeading, float pace) {
    boolean held = !player.isAlive() || player.rooted || !player.moves.admits(to.position());
    Point from = player.position;
    Spot allowed = held ? new Spot(player.position, player.facing) : to;
    float allowedPace = held ? 0 : (float) Math.min(pace, player.speedFactor());
    if (!allowed.position().equals(player.position)
        || allowed.heading() != player.facing
        || allowedPace != player.pace) {
      state.positions.countMove(player.id);
    }
    state.place(player, allowed.position());
    player.facing = allowed.heading();
    player.travelHeading = travelHeading;
    player.pace = allowedPace;
    if (!from.equals(player.position)) {
      publish(new WorldEvent.Walked(player, from));
    }
    return !held;
  }

  /** {@code targetId} is 0 for none. */
  public void cast(Player player, Skill skill, float heading, int targetId, @Nullable Point point) {
    Actor target = state.find(targetId);
    if (target != null || targetId == 0 || !Impacts.needsTarget(skill)) {
      casting.request(player, skill, new Aim(heading, target, point));
    }
  }

  public void teleport(Player player, Spot to) {
    state.teleport(player, onGround(to));
  }

  /** Raises a dead player with full health, safe from harm for so many ticks. */
  public void revive(Player player, Spot where, int protectedTicks) {
    teleport(player, where);
    player.restore();
    player.protectFor(protectedTicks);
    player.vitalsChanged();
    player.tellListeners(ActorListener::revived);
  }

  public Creature spawn(Spawn spawn) {
    return population.spawn(spawn, null);
  }

  /** A creature that fights on its summoner's side, and keeps near it. */
  public Creature summon(Spawn spawn, Actor summoner) {
    return population.spawn(spawn, summoner);
  }

  /** Takes a living creature away, with no death. */
  public void dismiss(Creature creature) {
    if (creature.isAlive()) {
      population.depart(creature);
    }
  }

  /** Takes away the living creature of each of these very spawns, and none of them returns. */
  public void despawn(Collection<Spawn> spawns) {
    population.despawn(spawns);
  }

  private Spot onGround(Spot spot) {
    return new Spot(state.terrain.nearest(spot.position()), spot.heading());
  }

  private void regenerate(Player player) {
    if (player.isAlive()) {
      double before = player.resource;
      if (state.tick() >= player.resourcePausedUntil) {
        player.addResource(player.stat(Stat.RESOURCE_REGENERATION));
      }
      if (player.resource != before) {
        player.vitalsChanged();
      }
      // The client's sheet leaves the class's own regeneration out.
      PlayerClass.Regeneration own = player.playerClass().body().health();
      combat.heal(player, player.stat(Stat.HEALTH_REGENERATION) + own.amount() / own.seconds());
    }
  }

  /** In the live service's order: the blow, the effects' ends, the death. */
  private void kill(Damage fatal) {
    Actor victim = fatal.victim();
    victim.pace = 0;
    effects.removeIf(victim, effect -> !effect.template().keptOnDeath());
    victim.tellListeners(listener -> listener.killed(fatal));
    if (victim instanceof Creature creature) {
      population.leaveCorpse(creature);
    }
    publish(new WorldEvent.Killed(victim, fatal.attacker().master()));
  }
}
