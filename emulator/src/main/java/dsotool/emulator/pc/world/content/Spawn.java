package dsotool.emulator.pc.world.content;

import dsotool.db.map.Point;
import dsotool.db.template.Monster;

/**
 * One creature's home. It comes back there after each death, unless {@code respawnSeconds} is 0.
 */
public record Spawn(Monster monster, int level, Point home, float heading, double respawnSeconds) {
  /** A map has 65,535 actor slots, and players, NPCs and props need some. */
  public static final int MAX_CREATURES = 50_000;
}
