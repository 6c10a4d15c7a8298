package dsotool.captures.traffic;

import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;

/** A copy of a message in which fields are overwritten in place, at whatever bit they start. */
public final class BitEdits {
  private final byte[] bytes;
  private final int length;

  public BitEdits(Bits original) {
    bytes = original.toByteArray();
    length = original.length();
  }

  public static Bits slice(Bits bits, int offset, int width) {
    BitReader in = new BitReader(bits);
    in.skip(offset);
    return in.readBits(width);
  }

  public void put(int offset, Bits replacement) {
    BitReader in = new BitReader(replacement);
    for (int bit = offset; in.remaining() > 0; bit++) {
      set(bit, in.readSmall(1) == 1);
    }
  }

  /** Zeroes the bits from {@code start} up to {@code end}. */
  public void blank(int start, int end) {
    for (int bit = start; bit < end; bit++) {
      set(bit, false);
    }
  }

  public Bits toBits() {
    return Bits.of(bytes, length);
  }

  private void set(int bit, boolean on) {
    int mask = 0x80 >>> (bit & 7);
    bytes[bit >>> 3] = (byte) (on ? bytes[bit >>> 3] | mask : bytes[bit >>> 3] & ~mask);
  }
}
