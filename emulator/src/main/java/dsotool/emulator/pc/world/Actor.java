package dsotool.emulator.pc.world;

import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Stat;
import dsotool.db.map.Point;
import dsotool.db.sheet.Basis;
import dsotool.db.sheet.Sheet;
import dsotool.db.sheet.SheetRules;
import dsotool.db.sheet.Source;
import dsotool.db.template.Skill;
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

  Sheet sheet;
  double health;

  /** Takes a blow before the health does. Only a creature has one. */
  double shield;

  double resource;
  boolean rooted;
  boolean silenced;
  boolean invulnerable;
  int busyUntil;
  boolean present = true;

  /** No effect of its needs attention before this tick. */
  int effectsDue = Integer.MAX_VALUE;

  private int newsNumber;

  /** It cannot be harmed, and creatures leave it alone, until this tick. */
  int protectedUntil;

  private final MapInstance map;
  private final Team team;
  private final Attachments attachments = new Attachments();
  private Basis basis;

  /** Its sheet's sources but for its effects. */
  private List<Source> gear = List.of();

  Actor(MapInstance map, int id, Team team, Spot spot, Basis basis) {
    this.map = map;
    this.id = id;
    this.team = team;
    this.basis = basis;
    position = spot.position();
    facing = spot.heading();
    sheet = new Sheet(map.data().sheetRules(), basis, gear);
    health = Math.max(1, sheet.get(Stat.MAX_HEALTH));
    resource = sheet.get(Stat.MAX_RESOURCE);
  }

  /** Whoever answers for what it does: its summoner, or else itself. */
  public Actor master() {
    return this;
  }

  /** Its speed in units a second when nothing changes it. */
  abstract double usualRunSpeed();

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
    return sheet.get(stat);
  }

  public final Sheet sheet() {
    return sheet;
  }

  public final Attachments attachments() {
    return attachments;
  }

  public final long shield() {
    return (long) Math.ceil(shield);
  }

  public long maxShield() {
    return 0;
  }

  /** Whether it can go on with a cast. */
  public final boolean canAct() {
    return isAlive() && !silenced;
  }

  /** Its speed as a multiple of its usual one. */
  final double speedFactor() {
    return usualRunSpeed() > 0 ? stat(Stat.RUN_SPEED) / usualRunSpeed() : 1;
  }

  final Team team() {
    return team;
  }

  /** Rounded up, so that only the dead have none. */
  public final long health() {
    return (long) Math.ceil(health);
  }

  public final long maxHealth() {
    return (long) Math.ceil(Math.max(1, stat(Stat.MAX_HEALTH)));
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
    return !team.equals(other.team)
        || (master() instanceof Player one
            && other.master() instanceof Player another
            && one.company().fights(another.company()));
  }

  /** Whether a cast at this target is in range. Reach runs from one body's edge to the other's. */
  boolean reaches(Actor target, Skill.Reach reach) {
    return position.distanceTo(target.position) <= rangeTo(target, reach);
  }

  final double rangeTo(Actor target, Skill.Reach reach) {
    return Math.max(reach.attackRange(), reach.hitRange()) + radius() + target.radius();
  }

  final void tellListeners(Consumer<ActorListener> news) {
    newsNumber++;
    for (int i = 0; i < subscribers.size(); i++) {
      news.accept(subscribers.get(i).listener());
    }
  }

  final void rebase(Basis newBasis, List<Source> newGear) {
    basis = newBasis;
    gear = newGear;
    refreshSheet();
  }

  /** Works the numbers out afresh, from its basis, its gear and the effects that it holds. */
  final void refreshSheet() {
    SheetRules rules = map.data().sheetRules();
    List<Source> sources = new ArrayList<>(gear);
    for (ActiveEffect effect : effects) {
      sources.add(
          rules.sourceOf(effect.template(), effect.spec.parameters(), effect.stacks, level()));
    }
    sheet = new Sheet(rules, basis, sources);
    rooted = sheet.lacks(Modifier.MOVEMENT);
    silenced = sheet.lacks(Modifier.SKILLS);
    invulnerable = sheet.lacks(Modifier.DAMAGE);
    health = Math.min(health, (double) maxHealth());
    resource = Math.min(resource, stat(Stat.MAX_RESOURCE));
    map.publish(new WorldEvent.SheetChanged(this));
  }

  final void restore() {
    double before = health;
    health = (double) maxHealth();
    shield = (double) maxShield();
    resource = stat(Stat.MAX_RESOURCE);
    map.publish(new WorldEvent.HealthChanged(this, before));
  }

  final void addResource(double amount) {
    resource = Math.max(0, Math.min(stat(Stat.MAX_RESOURCE), resource + amount));
  }
}
