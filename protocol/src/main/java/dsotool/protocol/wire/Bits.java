package dsotool.protocol.wire;

import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** An immutable string of bits. Each byte fills from its top bit; unused low bits are zero. */
public final class Bits {
  public static final Bits EMPTY = new Bits(new byte[0], 0);

  final byte[] bytes;
  private final int length;

  /** Takes the array over: the caller must not keep it. */
  Bits(byte[] bytes, int length) {
    this.bytes = bytes;
    this.length = length;
  }

  public static Bits of(byte[] bytes) {
    return ofBytes(bytes, 0, bytes.length);
  }

  /** So many whole bytes of the array. */
  public static Bits ofBytes(byte[] bytes, int offset, int count) {
    byte[] copy = new byte[count];
    System.arraycopy(bytes, offset, copy, 0, count);
    return new Bits(copy, count * 8);
  }

  /** The first {@code length} bits of the array. */
  public static Bits of(byte[] bytes, int length) {
    return new BitReader(bytes).readBits(length);
  }

  public static Bits ofHex(String hex) {
    return of(HexFormat.of().parseHex(hex));
  }

  /** The number of bits. */
  public int length() {
    return length;
  }

  public int byteCount() {
    return bytes.length;
  }

  /** The first byte, unsigned: a message's id. -1 when there is none. */
  public int firstByte() {
    return length == 0 ? -1 : bytes[0] & 0xFF;
  }

  public byte[] toByteArray() {
    return bytes.clone();
  }

  public boolean isAllZero() {
    for (byte b : bytes) {
      if (b != 0) {
        return false;
      }
    }
    return true;
  }

  public String toHex() {
    return HexFormat.of().formatHex(bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bits bits && length == bits.length && Arrays.equals(bytes, bits.bytes);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(bytes) + length;
  }

  @Override
  public String toString() {
    return toHex();
  }
}
