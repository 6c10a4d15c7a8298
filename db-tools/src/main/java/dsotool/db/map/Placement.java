package dsotool.db.map;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where an object stands: its position, and its own axes with their scale. As a box, it is the unit
 * cube around that.
 */
public record Placement(Point position, Point xAxis, Point yAxis, Point zAxis) {
  private static final int MATRIX_FLOATS = 16;

  /** Reads a {@code Transform} column, a 4 x 4 matrix. */
  public static Optional<Placement> parse(byte[] transform) {
    if (transform.length != MATRIX_FLOATS * Float.BYTES) {
      return Optional.empty();
    }
    float[] m = new float[MATRIX_FLOATS];
    ByteBuffer.wrap(transform).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(m);
    if (!IntStream.range(0, m.length).allMatch(i -> Float.isFinite(m[i]))) {
      return Optional.empty();
    }
    return Optional.of(
        new Placement(
            new Point(m[12], m[13], m[14]),
            new Point(m[0], m[1], m[2]),
            new Point(m[4], m[5], m[6]),
            new Point(m[8], m[9], m[10])));
  }

  /** In radians. */
  public float heading() {
    return (float) Math.atan2(zAxis.x(), xAxis.x());
  }

  /** A point at the height of the box's middle; both arguments run from 0 to 1, edge to edge. */
  public Point pointAt(double alongX, double alongZ) {
    double u = alongX - 0.5;
    double v = alongZ - 0.5;
    return new Point(
        (float) (position.x() + u * xAxis.x() + v * zAxis.x()),
        position.y(),
        (float) (position.z() + u * xAxis.z() + v * zAxis.z()));
  }

  /** Whether any part of a straight path lies in the box. */
  public boolean isCrossedBy(Point from, Point to) {
    double enters = 0;
    double leaves = 1;
    for (Point axis : List.of(xAxis, yAxis, zAxis)) {
      double start = along(axis, from);
      double change = along(axis, to) - start;
      if (change == 0 && Math.abs(start) <= 0.5) {
        continue;
      }
      double one = (-0.5 - start) / change;
      double other = (0.5 - start) / change;
      enters = Math.max(enters, Math.min(one, other));
      leaves = Math.min(leaves, Math.max(one, other));
    }
    return enters <= leaves;
  }

  private double along(Point axis, Point point) {
    return ((point.x() - position.x()) * axis.x()
            + (point.y() - position.y()) * axis.y()
            + (point.z() - position.z()) * (double) axis.z())
        / (axis.x() * axis.x() + axis.y() * axis.y() + axis.z() * axis.z());
  }
}
