package dsotool.db.map;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;

/** The start of a {@code .map} file, which holds the map's origin. */
public final class MapHeader {
  private static final byte[] FILE_MAGIC = "MOSD".getBytes(US_ASCII);
  private static final byte[] CHUNK_MAGIC = "IPAM".getBytes(US_ASCII);
  private static final int CHUNK = 8;
  private static final int ORIGIN = 0x1C;

  /** The origin is the first three of four floats. */
  private static final int SIZE = ORIGIN + 4 * Float.BYTES;

  private MapHeader() {}

  /** The origin, unless these are not the bytes of a map file. */
  public static Optional<Point> origin(byte[] file) {
    if (file.length < ORIGIN + 3 * Float.BYTES
        || !Arrays.equals(file, 0, 4, FILE_MAGIC, 0, 4)
        || !Arrays.equals(file, CHUNK, CHUNK + 4, CHUNK_MAGIC, 0, 4)) {
      return Optional.empty();
    }
    ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(ORIGIN);
    return Optional.of(new Point(in.getFloat(), in.getFloat(), in.getFloat()))
        .filter(origin -> Float.isFinite(origin.x() + origin.y() + origin.z()));
  }

  public static byte[] withOrigin(Point origin) {
    ByteBuffer out = ByteBuffer.allocate(SIZE).order(ByteOrder.LITTLE_ENDIAN);
    out.put(0, FILE_MAGIC).put(CHUNK, CHUNK_MAGIC).position(ORIGIN);
    return out.putFloat(origin.x()).putFloat(origin.y()).putFloat(origin.z()).putFloat(1).array();
  }
}
