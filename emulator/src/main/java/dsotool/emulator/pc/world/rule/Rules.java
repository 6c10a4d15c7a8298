package dsotool.emulator.pc.world.rule;

/**
 * Every rule that is ours, because neither the client's database nor a recording gives the real
 * one. The manual lists them. Distances are in world units.
 */
public final class Rules {
  public static final int STARTING_ANDERMANT = 600;
  public static final int MAX_STACK = 99;

  /** An actor comes into view at the first distance, and goes out of it at the second. */
  public static final double SIGHT = 30;

  public static final double SIGHT_LOST = 36;

  /** A client is shown this many of each at most: the nearest. */
  public static final int CREATURES_SHOWN = 120;

  public static final int PLAYERS_SHOWN = 40;

  /** A creature gives up if the way to its target is longer. */
  public static final double LONGEST_CHASE = 60;

  /** Added to a player's ranges, since the client has checked them on newer positions than ours. */
  public static final double RANGE_SLACK = 2;

  /** How many ticks early a player's cast may come; they are owed at the next one. */
  public static final int TIMING_SLACK = 4;

  public static final double PICKUP_RANGE = 6;
  public static final double TALKING_RANGE = 12;

  /** With more height between them than this, no blow passes from a bridge to the ground below. */
  public static final double OTHER_FLOOR = 3;

  /** A creature stops at this share of its skill's range, or it would creep in for ever. */
  public static final double APPROACH = 0.85;

  /** For a creature whose row has no escape range. */
  public static final double DEFAULT_LEASH = 30;

  /** Between the projectiles of one cast, in radians. */
  public static final double FAN_ANGLE = Math.toRadians(10);

  public static final double CREATURE_RESPAWN_SECONDS = 20;

  /** The data's densities come to thousands on a large map. Another emulator keeps this many. */
  public static final int MAX_AREA_CREATURES = 162;

  public static final double DROP_SECONDS = 120;

  public static final double ITEM_CHANCE = 0.6;
  public static final double GOLD_CHANCE = 0.5;
  public static final double ANDERMANT_CHANCE = 0.1;

  /** The chance of a gem, an essence or the like, as a share of that of an item. */
  public static final double SUPPLY_SHARE = 0.25;

  /** How many of a boss's items are above epic. */
  public static final double BOSS_TREASURE_CHANCE = 0.2;

  /** In data without rarities, an item is uncommon, and each step rarer with this chance. */
  public static final double FURTHER_RARITY_CHANCE = 0.35;

  /** Melting gives this many glyphs for each of an item's levels and each step of its rarity. */
  public static final int GLYPHS_PER_LEVEL = 5;

  /** A summoned creature keeps this near to its summoner, and looks this far for enemies. */
  public static final double SUMMON_HEEL = 4;

  public static final double SUMMON_AGGRO = 10;

  /** A creature drops from 1 to this much copper for each of its levels. */
  public static final int COPPER_PER_LEVEL = 20;

  public static final int MAX_ANDERMANT_DROP = 5;

  private Rules() {}
}
