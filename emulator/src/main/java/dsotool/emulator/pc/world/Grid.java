package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the actors near a point. Its cells wrap around, so it covers any map in fixed memory. */
final class Grid {
  private static final int SIDE = 128;

  /** Hears of an actor, and of its id without having to fetch it. False ends the search. */
  interface Visitor {
    boolean visit(int id, Actor actor);
  }

  private static final class Cell {
    int[] ids = new int[2];
    Actor[] actors = new Actor[2];
    int count;

    void add(Actor actor) {
      if (count == ids.length) {
        ids = Arrays.copyOf(ids, 2 * count);
        actors = Arrays.copyOf(actors, 2 * count);
      }
      ids[count] = actor.id;
      actors[count++] = actor;
    }

    void remove(Actor actor) {
      int at = 0;
      while (ids[at] != actor.id) {
        at++;
      }
      ids[at] = ids[--count];
      actors[at] = actors[count];
      Arrays.fill(actors, count, count + 1, null);
    }
  }

  private final PositionTable positions;
  private final double cellSize;
  private final List<@Nullable Cell> cells =
      new ArrayList<>(Collections.nCopies(SIDE * SIDE, null));

  Grid(PositionTable positions, double cellSize) {
    this.positions = positions;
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

  /** Offers each actor within the radius. */
  void visit(Point centre, double radius, Visitor visitor) {
    int left = column(centre.x() - radius);
    int top = column(centre.z() - radius);
    int width = Math.min(SIDE, column(centre.x() + radius) - left + 1);
    int height = Math.min(SIDE, column(centre.z() + radius) - top + 1);
    for (int z = top; z < top + height; z++) {
      for (int x = left; x < left + width; x++) {
        Cell cell = cells.get(index(x, z));
        for (int i = 0; cell != null && i < cell.count; i++) {
          int id = cell.ids[i];
          if (positions.isWithin(id, centre, radius) && !visitor.visit(id, cell.actors[i])) {
            return;
          }
        }
      }
    }
  }

  private Cell cellAt(int index) {
    Cell cell = cells.get(index);
    if (cell == null) {
      cell = new Cell();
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
