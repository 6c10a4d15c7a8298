package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the actors near a point. Its cells wrap around, so it covers any map in fixed memory. */
final class Grid {
  private static final int SIDE = 128;

  private final double cellSize;
  private final List<@Nullable List<Actor>> cells =
      new ArrayList<>(Collections.nCopies(SIDE * SIDE, null));

  Grid(double cellSize) {
    this.cellSize = cellSize;
  }

  void add(Actor actor) {
    cellAt(index(actor.position)).add(actor);
  }

  void remove(Actor actor) {
    cellAt(index(actor.position)).remove(actor);
  }

  /** Call this before the actor's position changes. */
  void move(Actor actor, Point to) {
    int from = index(actor.position);
    int next = index(to);
    if (from != next) {
      cellAt(from).remove(actor);
      cellAt(next).add(actor);
    }
  }

  /** Offers each actor within the radius, until {@code visitor} returns false. */
  void visit(Point centre, double radius, Predicate<Actor> visitor) {
    int left = column(centre.x() - radius);
    int top = column(centre.z() - radius);
    int width = Math.min(SIDE, column(centre.x() + radius) - left + 1);
    int height = Math.min(SIDE, column(centre.z() + radius) - top + 1);
    for (int z = top; z < top + height; z++) {
      for (int x = left; x < left + width; x++) {
        List<Actor> cell = cells.get(index(x, z));
        for (int i = 0; cell != null && i < cell.size(); i++) {
          Actor actor = cell.get(i);
          if (actor.position.distanceTo(centre) <= radius && !visitor.test(actor)) {
            return;
          }
        }
      }
    }
  }

  private List<Actor> cellAt(int index) {
    List<Actor> cell = cells.get(index);
    if (cell == null) {
      cell = new ArrayList<>(2);
      cells.set(index, cell);
    }
    return cell;
  }

  private int index(Point point) {
    return index(column(point.x()), column(point.z()));
  }

  private static int index(int x, int z) {
    return (z & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
  }

  private int column(double coordinate) {
    return (int) Math.floor(coordinate / cellSize);
  }
}
