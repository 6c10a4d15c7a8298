package dsotool.db.map;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where an object stands: its position, and its own x and z axes with their scale. */
public record Placement(Point position, Point xAxis, Point zAxis) {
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
            new Point(m[8], m[9], m[10])));
  }

  /** In radians. */
  public float heading() {
    return (float) Math.atan2(zAxis.x(), xAxis.x());
  }
}
