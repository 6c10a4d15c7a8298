package dsotool.db.ground;

import dsotool.db.map.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the triangle at a place, or the nearest one. */
final class TriangleGrid {
  private static final double SMALLEST_CELL = 1;
  private static final int MOST_CELLS_ACROSS = 1024;
  private static final long MOST_ENTRIES = 8_000_000;

  /**
   * A point that is brought onto the mesh is put this far inside, so that rounding leaves it there.
   */
  private static final double INSET = 0.05;

  /** A point on the mesh, with its triangle. */
  record Foothold(int triangle, Point point) {}

  private interface CellVisitor {
    void visit(int cell);
  }

  private final Mesh mesh;
  private final double left;
  private final double top;
  private final double span;
  private double cellSize;
  private int side;

  /** Cell c holds the triangles from {@code starts[c]} to before {@code starts[c + 1]}. */
  private final int[] starts;

  private final int[] triangles;

  TriangleGrid(Mesh mesh) {
    this.mesh = mesh;
    DoubleSummaryStatistics xs = extentOf(mesh.x);
    DoubleSummaryStatistics zs = extentOf(mesh.z);
    left = xs.getMin();
    top = zs.getMin();
    span = Math.max(xs.getMax() - left, zs.getMax() - top);
    // About one cell to a triangle, since each that a lookup tries is a miss of the processor's
    // cache.
    useCells(
        Math.max(SMALLEST_CELL, span / Math.min(MOST_CELLS_ACROSS, Math.sqrt(mesh.triangles()))));
    // Many long triangles would each fill much of a fine grid.
    while (IntStream.range(0, mesh.triangles()).mapToLong(this::cellsCovered).sum()
        > MOST_ENTRIES) {
      useCells(2 * cellSize);
    }
    starts = new int[side * side + 1];
    for (int t = 0; t < mesh.triangles(); t++) {
      visitCellsOf(t, cell -> starts[cell]++);
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    triangles = new int[starts[side * side]];
    for (int t = 0; t < mesh.triangles(); t++) {
      int triangle = t;
      visitCellsOf(t, cell -> triangles[--starts[cell]] = triangle);
    }
  }

  /** Where floors overlap, the one whose height is nearest. */
  @Nullable Foothold at(Point point) {
    int cell = row(point.z()) * side + column(point.x());
    Foothold best = null;
    for (int i = starts[cell]; i < starts[cell + 1]; i++) {
      if (mesh.contains(triangles[i], point.x(), point.z())) {
        Point on = mesh.on(triangles[i], point.x(), point.z());
        if (best == null || Math.abs(on.y() - point.y()) < Math.abs(best.point.y() - point.y())) {
          best = new Foothold(triangles[i], on);
        }
      }
    }
    return best;
  }

  /** The nearest place within a distance along the ground. Height counts too, to choose a floor. */
  @Nullable Foothold near(Point point, double reach) {
    Foothold under = at(point);
    if (under != null && Math.abs(under.point.y() - point.y()) < 2) {
      return under;
    }
    List<Foothold> found = new ArrayList<>();
    if (under != null) {
      found.add(under);
    }
    visitCells(
        point.x() - reach,
        point.z() - reach,
        point.x() + reach,
        point.z() + reach,
        cell -> {
          for (int i = starts[cell]; i < starts[cell + 1]; i++) {
            if (mesh.doubleArea(triangles[i]) > 0) {
              Foothold edge = nearestOnEdges(triangles[i], point);
              // On the floor that is under it already, a slope must not pull it sideways.
              if (edge.point.distanceTo(point) <= reach + INSET
                  && (under == null || Math.abs(edge.point.y() - under.point.y()) > reach)) {
                found.add(edge);
              }
            }
          }
        });
    return found.stream()
        .min(
            Comparator.comparingDouble(
                each -> Math.hypot(each.point.distanceTo(point), each.point.y() - point.y())))
        .orElse(null);
  }

  /** No point of the mesh is farther from this one. */
  double farthestFrom(Point point) {
    return Math.hypot(point.x() - left, point.z() - top) + 2 * span;
  }

  private Foothold nearestOnEdges(int triangle, Point point) {
    int a = 3 * triangle;
    Point nearest = point.nearestOnPath(mesh.corner(a), mesh.corner(a + 1));
    for (int corner = a + 1; corner < a + 3; corner++) {
      Point other = point.nearestOnPath(mesh.corner(corner), mesh.corner(Mesh.next(corner)));
      nearest = other.distanceTo(point) < nearest.distanceTo(point) ? other : nearest;
    }
    Point middle =
        mesh.on(
            triangle,
            (mesh.x[a] + mesh.x[a + 1] + mesh.x[a + 2]) / 3.0,
            (mesh.z[a] + mesh.z[a + 1] + mesh.z[a + 2]) / 3.0);
    return new Foothold(triangle, nearest.toward(middle, INSET));
  }

  private static DoubleSummaryStatistics extentOf(float[] values) {
    DoubleSummaryStatistics extent = new DoubleSummaryStatistics();
    for (float value : values) {
      extent.accept(value);
    }
    return extent;
  }

  private void useCells(double size) {
    cellSize = size;
    side = (int) (span / size) + 1;
  }

  private long cellsCovered(int t) {
    return (column(most(mesh.x, t)) - column(least(mesh.x, t)) + 1L)
        * (row(most(mesh.z, t)) - row(least(mesh.z, t)) + 1L);
  }

  private void visitCellsOf(int t, CellVisitor visitor) {
    visitCells(least(mesh.x, t), least(mesh.z, t), most(mesh.x, t), most(mesh.z, t), visitor);
  }

  private void visitCells(double x0, double z0, double x1, double z1, CellVisitor visitor) {
    for (int row = row(z0); row <= row(z1); row++) {
      for (int column = column(x0); column <= column(x1); column++) {
        visitor.visit(row * side + column);
      }
    }
  }

  private static float least(float[] values, int t) {
    return Math.min(values[3 * t], Math.min(values[3 * t + 1], values[3 * t + 2]));
  }

  private static float most(float[] values, int t) {
    return Math.max(values[3 * t], Math.max(values[3 * t + 1], values[3 * t + 2]));
  }

  private int column(double x) {
    return Math.max(0, Math.min(side - 1, (int) ((x - left) / cellSize)));
  }

  private int row(double z) {
    return Math.max(0, Math.min(side - 1, (int) ((z - top) / cellSize)));
  }
}
