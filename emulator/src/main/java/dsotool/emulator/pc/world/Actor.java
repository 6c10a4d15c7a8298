package dsotool.emulator.pc.world;

import dsotool.db.grammar.EffectModifier;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Stat;
import dsotool.emulator.pc.world.rule.Stats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Anyone on a map who can fight. Only this package changes one. */
public abstract sealed class Actor permits Player, Creature {
  final int id;
  final List<ActiveEffect> effects = new ArrayList<>(0);

  /** By the players who have it in view; a player has itself in view too. */
  final Subscriptions subscribers = new Subscriptions();

  /** The tick at which each skill, or each group of skills, is ready again. */
  final Map<String, Integer> readyAt = new HashMap<>(0);

  Point position;
  float facing;
  float travelHeading;

  /** A factor on the run speed; 0 when standing. */
  float pace;

  Stats baseStats;
  Stats stats;
  double health;
  double resource;
  boolean rooted;
  boolean silenced;
  int busyUntil;
  boolean present = true;

  /** No effect of its needs attention before this tick. */
  int effectsDue = Integer.MAX_VALUE;

  private int newsNumber;

  /** It cannot be harmed, and creatures leave it alone, until this tick. */
  int protectedUntil;

  private final MapInstance map;
  private final Team team;

  Actor(MapInstance map, int id, Team team, Spot spot, Stats stats) {
    this.map = map;
    this.id = id;
    this.team = team;
    position = spot.position();
    facing = spot.heading();
    this.baseStats = stats;
    this.stats = stats;
    health = Math.max(1, stats.get(Stat.MAX_HEALTH));
    resource = stats.get(Stat.MAX_RESOURCE);
  }

  public abstract int level();

  /** How far its body reaches from its position. */
  abstract double radius();

  /** Tells whoever should know that its health or resource has changed without a blow. */
  abstract void vitalsChanged();

  public final MapInstance map() {
    return map;
  }

  public final int id() {
    return id;
  }

  public final Point position() {
    return position;
  }

  public final float facing() {
    return facing;
  }

  public final float travelHeading() {
    return travelHeading;
  }

  public final float pace() {
    return pace;
  }

  public final double stat(Stat stat) {
    return stats.get(stat);
  }

  /** Rounded up, so that only the dead have none. */
  public final long health() {
    return (long) Math.ceil(health);
  }

  public final long maxHealth() {
    return (long) Math.ceil(Math.max(1, stats.get(Stat.MAX_HEALTH)));
  }

  public final double resource() {
    return resource;
  }

  /** False once it has left the map, when its slot may be another's. */
  public final boolean isPresent() {
    return present;
  }

  /** Changes each time that its subscribers are told something. */
  public final int newsNumber() {
    return newsNumber;
  }

  public final boolean isAlive() {
    return present && health > 0;
  }

  public final List<ActiveEffect> effects() {
    return Collections.unmodifiableList(effects);
  }

  public final boolean isEnemyOf(Actor other) {
    return !team.equals(other.team);
  }

  /** Whether a cast at this target is in range. Reach runs from one body's edge to the other's. */
  boolean reaches(Actor target, Skill skill) {
    return position.distanceTo(target.position) <= rangeTo(target, skill);
  }

  final double rangeTo(Actor target, Skill skill) {
    return Math.max(skill.reach().attackRange(), skill.reach().hitRange())
        + radius()
        + target.radius();
  }

  final void tellListeners(Consumer<ActorListener> news) {
    newsNumber++;
    for (int i = 0; i < subscribers.size(); i++) {
      news.accept(subscribers.get(i).listener());
    }
  }

  /** Works the numbers out afresh, from the base and the effects that it holds. */
  final void refreshStats() {
    stats = effects.isEmpty() ? baseStats : baseStats.copy();
    rooted = false;
    silenced = false;
    for (ActiveEffect effect : effects) {
      for (EffectModifier modifier : effect.template().onStart()) {
        stats.modify(
            modifier.attribute(), modifier.mode(), modifier.targets(), effect.valueOf(modifier));
        rooted |= modifier.disables(EffectModifier.MOVEMENT);
        silenced |= modifier.disables(EffectModifier.SKILLS);
      }
    }
    health = Math.min(health, (double) maxHealth());
    resource = Math.min(resource, stats.get(Stat.MAX_RESOURCE));
  }

  final void restore() {
    health = (double) maxHealth();
    resource = stats.get(Stat.MAX_RESOURCE);
  }

  final void addResource(double amount) {
    resource = Math.max(0, Math.min(stats.get(Stat.MAX_RESOURCE), resource + amount));
  }
}
