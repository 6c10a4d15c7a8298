package dsotool.protocol.wire;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Appends bits, top bit of each byte first. */
public final class BitWriter {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private byte[] bytes;
  private int length;

  public BitWriter() {
    this(64);
  }

  public BitWriter(int expectedBytes) {
    bytes = new byte[expectedBytes + Long.BYTES + 1];
  }

  /** The number of bits written. */
  public int length() {
    return length;
  }

  public int byteCount() {
    return (length + 7) >>> 3;
  }

  /** The low {@code width} bits of the value, eight at most, the highest first. */
  public void writeSmall(int value, int width) {
    if (width > 0) {
      reserve(width);
      put(value, width);
    }
  }

  public void writeLittleEndian(long value, int byteCount) {
    reserve(byteCount * 8);
    long word = Long.reverseBytes(value) & (-1L << (64 - 8 * byteCount));
    int index = length >>> 3;
    int shift = length & 7;
    WORDS.set(bytes, index, (long) bytes[index] << 56 | word >>> shift);
    bytes[index + Long.BYTES] = (byte) (word << (8 - shift));
    length += 8 * byteCount;
  }

  public void writeBigEndian(long value, int byteCount) {
    writeLittleEndian(Long.reverseBytes(value << (64 - 8 * byteCount)), byteCount);
  }

  public void write(Bits bits) {
    reserve(bits.length());
    int end = length + bits.length();
    if ((length & 7) == 0) {
      System.arraycopy(bits.bytes, 0, bytes, length >>> 3, bits.byteCount());
    } else {
      writeShifted(bits.bytes);
    }
    // What was written past the end is the source's padding, which is zero.
    length = end;
  }

  public void clear() {
    Arrays.fill(bytes, 0, byteCount(), (byte) 0);
    length = 0;
  }

  public Bits toBits() {
    return new Bits(toByteArray(), length);
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, byteCount());
  }

  /** A word at a time, as a batch is thousands of commands that each start at any bit. */
  private void writeShifted(byte[] source) {
    int shift = length & 7;
    int index = length >>> 3;
    long carry = (long) bytes[index] << 56;
    int done = 0;
    for (; done + Long.BYTES <= source.length; done += Long.BYTES) {
      long word = (long) WORDS.get(source, done);
      WORDS.set(bytes, index + done, carry | word >>> shift);
      carry = word << -shift;
    }
    long rest = 0;
    for (int i = done; i < source.length; i++) {
      rest |= (source[i] & 0xFFL) << (56 - 8 * (i - done));
    }
    WORDS.set(bytes, index + done, carry | rest >>> shift);
  }

  private void put(int value, int width) {
    int index = length >>> 3;
    int window = (value & ((1 << width) - 1)) << (16 - (length & 7) - width);
    bytes[index] |= (byte) (window >>> 8);
    bytes[index + 1] = (byte) window;
    length += width;
  }

  /** Keeps a spare word, because writing touches more bytes than it fills. */
  private void reserve(int bitCount) {
    int needed = ((length + bitCount + 7) >>> 3) + Long.BYTES + 1;
    if (needed > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(needed, bytes.length * 2));
    }
  }
}
