package dsotool.db.ground;

import dsotool.db.map.Point;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Walkable triangles, and which of them join. Triangle t has the corners 3t to 3t + 2, and the edge
 * of a corner runs to the next. All are turned so that their inside lies to the left of each edge.
 */
public final class Mesh {
  /** In place of a triangle: nothing is there. */
  public static final int WALL = -1;

  /** {@code across} is the triangle beyond its edge, if the file names it on this side. */
  record Corner(int vertex, Point at, int across) {}

  record Face(Corner a, Corner b, Corner c) {}

  final float[] x;
  final float[] y;
  final float[] z;
  final int[] across;
  private final int[] vertex;
  private final int[] piece;
  private final BitSet verticesOnWalls = new BitSet();

  Mesh(List<Face> faces) {
    int corners = 3 * faces.size();
    x = new float[corners];
    y = new float[corners];
    z = new float[corners];
    vertex = new int[corners];
    across = new int[corners];
    piece = new int[faces.size()];
    Arrays.fill(across, WALL);
    for (int t = 0; t < faces.size(); t++) {
      Face face = faces.get(t);
      boolean turnsLeft = side(face.a.at, face.b.at, face.c.at) >= 0;
      put(3 * t, face.a);
      put(3 * t + 1, turnsLeft ? face.b : face.c);
      put(3 * t + 2, turnsLeft ? face.c : face.b);
    }
    for (int t = 0; t < faces.size(); t++) {
      Face face = faces.get(t);
      join(t, face.a, face.b);
      join(t, face.b, face.c);
      join(t, face.c, face.a);
    }
    for (int corner = 0; corner < corners; corner++) {
      if (isWall(corner)) {
        verticesOnWalls.set(vertex[corner]);
        verticesOnWalls.set(vertex[next(corner)]);
      }
    }
    numberPieces();
  }

  public int triangles() {
    return piece.length;
  }

  public Point corner(int corner) {
    return new Point(x[corner], y[corner], z[corner]);
  }

  public boolean isWall(int corner) {
    return across[corner] == WALL;
  }

  /** The corner at which this one's edge ends. */
  public static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  /** Equal for triangles that can be walked between. */
  int pieceOf(int triangle) {
    return piece[triangle];
  }

  boolean touchesWall(int corner) {
    return verticesOnWalls.get(vertex[corner]);
  }

  /** Positive if c lies to the left of the line from a to b. It is twice their area. */
  static double side(Point a, Point b, Point c) {
    return ((double) b.x() - a.x()) * ((double) c.z() - a.z())
        - ((double) b.z() - a.z()) * ((double) c.x() - a.x());
  }

  /** The same for a corner's edge. */
  double side(int corner, double px, double pz) {
    int end = next(corner);
    return ((double) x[end] - x[corner]) * (pz - z[corner])
        - ((double) z[end] - z[corner]) * (px - x[corner]);
  }

  double doubleArea(int triangle) {
    return side(3 * triangle, x[3 * triangle + 2], z[3 * triangle + 2]);
  }

  boolean contains(int triangle, double px, double pz) {
    double slack = -1e-4 * doubleArea(triangle);
    int first = 3 * triangle;
    return slack < 0
        && side(first, px, pz) >= slack
        && side(first + 1, px, pz) >= slack
        && side(first + 2, px, pz) >= slack;
  }

  /** The point of a triangle's plane above or below a place. */
  Point on(int triangle, double px, double pz) {
    int a = 3 * triangle;
    double area = doubleArea(triangle);
    double height =
        area <= 0
            ? y[a]
            : (side(a + 1, px, pz) * y[a]
                    + side(a + 2, px, pz) * y[a + 1]
                    + side(a, px, pz) * y[a + 2])
                / area;
    return new Point((float) px, (float) height, (float) pz);
  }

  private void put(int index, Corner corner) {
    vertex[index] = corner.vertex;
    x[index] = corner.at.x();
    y[index] = corner.at.y();
    z[index] = corner.at.z();
  }

  /** The file writes a connection on one side only. */
  private void join(int triangle, Corner start, Corner end) {
    int other = start.across;
    if (other >= 0 && other < triangles() && other != triangle) {
      int theirs = edgeOf(other, start.vertex, end.vertex);
      int ours = edgeOf(triangle, start.vertex, end.vertex);
      if (theirs >= 0 && isWall(theirs) && isWall(ours)) {
        across[theirs] = triangle;
        across[ours] = other;
      }
    }
  }

  private int edgeOf(int triangle, int one, int other) {
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      int end = vertex[next(corner)];
      if ((vertex[corner] == one && end == other) || (vertex[corner] == other && end == one)) {
        return corner;
      }
    }
    return -1;
  }

  private void numberPieces() {
    int[] waiting = new int[piece.length];
    for (int first = 0; first < piece.length; first++) {
      if (piece[first] != 0) {
        continue;
      }
      int count = 0;
      waiting[count++] = first;
      piece[first] = first + 1;
      while (count > 0) {
        int triangle = waiting[--count];
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
          if (!isWall(corner) && piece[across[corner]] == 0) {
            piece[across[corner]] = first + 1;
            waiting[count++] = across[corner];
          }
        }
      }
    }
  }
}
