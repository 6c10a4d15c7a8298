package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import java.util.Arrays;

/**
 * Where each actor is, and how often it has moved, in arrays by slot. Every player asks this of
 * hundreds of actors, and these fit in the processor's cache where the actors themselves do not.
 */
final class PositionTable {
  private float[] xs = new float[0];
  private float[] zs = new float[0];
  private int[] moves = new int[0];

  void place(int id, Point position) {
    int slot = ActorIds.slotOf(id);
    if (slot >= xs.length) {
      xs = Arrays.copyOf(xs, 2 * slot);
      zs = Arrays.copyOf(zs, 2 * slot);
      moves = Arrays.copyOf(moves, 2 * slot);
    }
    xs[slot] = position.x();
    zs[slot] = position.z();
  }

  boolean isWithin(int id, Point centre, double radius) {
    return squareDistance(id, centre) <= radius * radius;
  }

  double squareDistance(int id, Point centre) {
    int slot = ActorIds.slotOf(id);
    double dx = xs[slot] - centre.x();
    double dz = zs[slot] - centre.z();
    return dx * dx + dz * dz;
  }

  void countMove(int id) {
    moves[ActorIds.slotOf(id)]++;
  }

  int movesOf(int id) {
    return moves[ActorIds.slotOf(id)];
  }
}
