package dsotool.protocol.wire;

import java.util.Arrays;

/** Appends bits, top bit of each byte first. */
public final class BitWriter {
  private byte[] bytes;
  private int length;

  public BitWriter() {
    this(64);
  }

  public BitWriter(int expectedBytes) {
    bytes = new byte[expectedBytes + 1];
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
    for (int i = 0; i < byteCount; i++) {
      put((int) (value >>> (8 * i)), 8);
    }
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
      for (byte b : bits.bytes) {
        put(b, 8);
      }
    }
    // What was written past the end is the source's padding, which is zero.
    length = end;
  }

  public Bits toBits() {
    return new Bits(toByteArray(), length);
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, byteCount());
  }

  private void put(int value, int width) {
    int index = length >>> 3;
    int window = (value & ((1 << width) - 1)) << (16 - (length & 7) - width);
    bytes[index] |= (byte) (window >>> 8);
    bytes[index + 1] = (byte) window;
    length += width;
  }

  /** Keeps a spare byte, because {@link #put} always touches two. */
  private void reserve(int bitCount) {
    int needed = ((length + bitCount + 7) >>> 3) + 1;
    if (needed > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(needed, bytes.length * 2));
    }
  }
}
