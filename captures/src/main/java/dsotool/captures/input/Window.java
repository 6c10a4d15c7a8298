package dsotool.captures.input;

import dsotool.captures.traffic.Damage;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import java.util.zip.ZipException;

/**
 * A stream that can be looked into before it is read, which finding the next sound record needs.
 */
final class Window extends InputStream {
  private final InputStream in;
  private final Consumer<Damage> damage;
  private byte[] buffer = new byte[1 << 17];
  private boolean bigEndian = true;
  private int start;
  private int end;
  private long position;
  private boolean exhausted;

  Window(InputStream in, Consumer<Damage> damage) {
    this.in = in;
    this.damage = damage;
  }

  /** Whether so many bytes lie ahead. The caller bounds the count. */
  boolean has(int count) throws IOException {
    return end - start >= count || fill(count);
  }

  private boolean fill(int count) throws IOException {
    while (end - start < count && !exhausted) {
      makeRoom(count);
      try {
        int read = in.read(buffer, end, buffer.length - end);
        exhausted = read < 0;
        end += Math.max(read, 0);
      } catch (EOFException | ZipException e) {
        exhausted = true;
        damage.accept(
            new Damage(
                "unpacked byte " + (position + end - start),
                "the gzip stream is cut short or damaged"));
      }
    }
    return end - start >= count;
  }

  void setOrder(ByteOrder order) {
    bigEndian = order == ByteOrder.BIG_ENDIAN;
  }

  int u8(int offset) {
    return buffer[start + offset] & 0xFF;
  }

  int u16(int offset) {
    return bigEndian ? u8(offset) << 8 | u8(offset + 1) : u8(offset + 1) << 8 | u8(offset);
  }

  int i32(int offset) {
    byte[] from = buffer;
    int at = start + offset;
    int value =
        (from[at] & 0xFF)
            | (from[at + 1] & 0xFF) << 8
            | (from[at + 2] & 0xFF) << 16
            | from[at + 3] << 24;
    return bigEndian ? Integer.reverseBytes(value) : value;
  }

  long u32(int offset) {
    return Integer.toUnsignedLong(i32(offset));
  }

  long i64(int offset) {
    return bigEndian ? u32(offset) << 32 | u32(offset + 4) : u32(offset + 4) << 32 | u32(offset);
  }

  /** Valid only until the next {@link #has}. */
  Span slice(int offset, int length) {
    return new Span(buffer, start + offset, length);
  }

  void advance(int count) {
    start += count;
    position += count;
  }

  /** Where in the file the next byte lies. */
  String place() {
    return "byte " + position;
  }

  @Override
  public int read() throws IOException {
    if (!has(1)) {
      return -1;
    }
    int next = u8(0);
    advance(1);
    return next;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!has(1)) {
      return -1;
    }
    int count = Math.min(length, end - start);
    System.arraycopy(buffer, start, into, offset, count);
    advance(count);
    return count;
  }

  @Override
  public int available() {
    return end - start;
  }

  /** Keeps twice the count, so that a search a byte at a time does not copy for each byte. */
  private void makeRoom(int count) {
    if (start + count <= buffer.length) {
      return;
    }
    byte[] target = 2 * count <= buffer.length ? buffer : new byte[4 * count];
    System.arraycopy(buffer, start, target, 0, end - start);
    buffer = target;
    end -= start;
    start = 0;
  }
}
