package dsotool.emulator.pc.world;

import dsotool.db.map.Placement;
import dsotool.db.map.Point;

/** A place to stand, and the way to face there. */
public record Spot(Point position, float heading) {
  public static Spot of(Placement placement) {
    return new Spot(placement.position(), placement.heading());
  }
}
