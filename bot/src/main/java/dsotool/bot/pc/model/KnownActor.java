package dsotool.bot.pc.model;

import dsotool.db.map.Point;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.value.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An actor as a client knows it. */
public final class KnownActor {
  public enum Kind {
    SELF,
    PLAYER,
    CREATURE,
    TRAP,
    /** A player's. */
    SUMMON,
    NPC
  }

  private final int id;
  private final Kind kind;
  private final String name;

  /** By instance. */
  final Map<Integer, EffectElement> effects = new LinkedHashMap<>();

  // Not a Point: one for each Move would live long enough to burden the collector.
  private float x;
  private float y;
  private float z;

  long health;
  long maxHealth;
  boolean dead;

  KnownActor(int id, Kind kind, String name, Vec3 at, long health, long maxHealth) {
    this.id = id;
    this.kind = kind;
    this.name = name;
    place(pointOf(at));
    this.health = health;
    this.maxHealth = maxHealth;
  }

  public static Point pointOf(Vec3 at) {
    return new Point(at.x(), at.y(), at.z());
  }

  public int id() {
    return id;
  }

  public Kind kind() {
    return kind;
  }

  /** A player's name, or else the template's Id. */
  public String name() {
    return name;
  }

  public Point position() {
    return new Point(x, y, z);
  }

  void place(Point position) {
    x = position.x();
    y = position.y();
    z = position.z();
  }

  public long health() {
    return health;
  }

  public long maxHealth() {
    return maxHealth;
  }

  public boolean isDead() {
    return dead;
  }

  public List<EffectElement> effects() {
    return List.copyOf(effects.values());
  }
}
