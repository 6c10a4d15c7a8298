package dsotool.captures.find;

import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * A value to look for, as the bytes that it would be on the wire.
 *
 * @param form says which spelling this is, such as {@code u32} or {@code text}
 * @param lowest for a float, the least value that the screen would round to the same digits
 * @param highest the greatest such value; both are NaN for an exact needle
 */
public record SearchValue(String form, Bits bits, float lowest, float highest) {

  public static final int MAX_HEX_BYTES = 4096;
  static final String HEX = "hex";

  /** Bytes in wire order, with any spaces, colons and 0x. Empty if they are not whole bytes. */
  public static Optional<SearchValue> hex(String typed) {
    String digits = typed.replaceAll("(?i)\\b0x|\\\\x|[\\s:,\\-]", "");
    return digits.length() <= 2 * MAX_HEX_BYTES
            && digits.length() % 2 == 0
            && digits.matches("\\p{XDigit}+")
        ? Optional.of(exact(HEX, Bits.ofHex(digits)))
        : Optional.empty();
  }

  public static SearchValue exact(String form, Bits bits) {
    return new SearchValue(form, bits, Float.NaN, Float.NaN);
  }

  /** Little-endian, as the PC game writes numbers. */
  public static SearchValue whole(String form, long value, int byteCount) {
    BitWriter out = new BitWriter();
    out.writeLittleEndian(value, byteCount);
    return exact(form, out.toBits());
  }

  /** A screen shows 12.3 for anything from 12.25 to 12.35. A number without a point is exact. */
  public static SearchValue rounded(BigDecimal shown) {
    Bits bits = Types.F32.encode(shown.floatValue());
    if (shown.scale() <= 0) {
      return exact("f32", bits);
    }
    BigDecimal half = BigDecimal.valueOf(5, shown.scale() + 1);
    return new SearchValue(
        "f32", bits, shown.subtract(half).floatValue(), shown.add(half).floatValue());
  }

  /** Every bit offset at which it stands. */
  public void forEachOffset(Bits message, IntConsumer found) {
    byte[] wanted = bits.toByteArray();
    // A spare byte, since a shifted byte is made of two.
    byte[] bytes = Arrays.copyOf(message.toByteArray(), message.byteCount() + 1);
    for (int offset = 0; offset + bits.length() <= message.length(); offset++) {
      if (Float.isNaN(lowest) ? equalsAt(bytes, offset, wanted) : isInRangeAt(bytes, offset)) {
        found.accept(offset);
      }
    }
  }

  private static boolean equalsAt(byte[] bytes, int offset, byte[] wanted) {
    for (int i = 0; i < wanted.length; i++) {
      if (byteAt(bytes, offset + 8 * i) != (wanted[i] & 0xFF)) {
        return false;
      }
    }
    return true;
  }

  private boolean isInRangeAt(byte[] bytes, int offset) {
    int raw = 0;
    for (int i = 0; i < Float.BYTES; i++) {
      raw |= byteAt(bytes, offset + 8 * i) << (8 * i);
    }
    float value = Float.intBitsToFloat(raw);
    return value >= lowest && value <= highest;
  }

  private static int byteAt(byte[] bytes, int offset) {
    int pair = (bytes[offset >>> 3] & 0xFF) << 8 | (bytes[(offset >>> 3) + 1] & 0xFF);
    return pair >>> (8 - (offset & 7)) & 0xFF;
  }
}
