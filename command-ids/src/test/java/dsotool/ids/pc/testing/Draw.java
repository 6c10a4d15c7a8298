package dsotool.ids.pc.testing;

import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** A random message while it is written. It owes nothing to the layouts' own writer. */
final class Draw {
  /** The latest value of each field that a condition may name. */
  final Map<Member, Long> values = new HashMap<>();

  final Random random;
  private final BitWriter out = new BitWriter();
  private int depth;

  Draw(Random random) {
    this.random = random;
  }

  /** A bit, or whole bytes. */
  long put(long value, int width) {
    if (width < Byte.SIZE) {
      out.writeSmall((int) value, width);
    } else {
      out.writeLittleEndian(value, width / Byte.SIZE);
    }
    return value;
  }

  long number(int width) {
    return put(
        (random.nextBoolean() ? random.nextInt(4) : random.nextLong()) & (-1L >>> -width), width);
  }

  long oneOf(int width, long... choices) {
    return put(choices[random.nextInt(choices.length)], width);
  }

  void real(float least, float most) {
    put(Float.floatToIntBits(least + (most - least) * random.nextFloat()), 32);
  }

  /** Now and then it is too long for a string's own buffer, or for a reader's. */
  void text() {
    text(random.nextInt(random.nextInt(8) == 0 ? 300 : 12));
  }

  void text(int length) {
    put(length, 16);
    for (int i = 0; i < length; i++) {
      put('a' + random.nextInt(26), 8);
    }
  }

  /** Only an outermost list may be long, which makes its array grow several times. */
  void list(int width, int least, int most, Runnable element) {
    int longest = Math.min(most, depth == 0 && random.nextInt(6) == 0 ? 12 : 3);
    long count = put(random.nextInt(least, longest + 1), width);
    depth++;
    for (long i = 0; i < count; i++) {
      element.run();
    }
    depth--;
  }

  Bits bits() {
    return out.toBits();
  }
}
