package dsotool.captures.guess.pc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.captures.traffic.Guess;
import dsotool.captures.traffic.Guess.Kind;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds texts, actors and floats in the bits of one command. */
final class ValueGuesser {
  private static final int WORD = 32;
  private static final int MAX_TEXT_BYTES = 4096;
  private static final float LEAST_FLOAT = 0.01f;
  private static final float MOST_FLOAT = 100_000;

  /** Live ids are of generations 1 to 3. */
  private static final int MAX_GENERATION = 3;

  private final Bits bits;
  private final int start;
  private final int end;
  private final int origin;
  private final BitSet claimed = new BitSet();
  private final List<Guess> found = new ArrayList<>();

  private ValueGuesser(Bits bits, int start, int end, int origin) {
    this.bits = bits;
    this.start = start;
    this.end = end;
    this.origin = origin;
  }

  /**
   * Guesses between two bits. The surer kinds go first, and no bit is claimed twice.
   *
   * @param origin where the bits start in their message
   */
  static List<Guess> guess(Bits bits, int start, int end, int origin) {
    ValueGuesser guesser = new ValueGuesser(bits, start, end, origin);
    guesser.findTexts();
    BitSet inStep = guesser.placesInStep();
    guesser.findWords(inStep, Kind.ACTOR, ValueGuesser::isActor);
    guesser.findWords(inStep, Kind.FLOAT, ValueGuesser::isPlausibleFloat);
    // Some shift of almost any bits makes a plausible number, so elsewhere it must be a rare one.
    BitSet anywhere = new BitSet();
    anywhere.set(start, end);
    guesser.findWords(
        anywhere,
        Kind.ACTOR,
        word -> word > 0x10000 && word < 0x10400 && Integer.bitCount(word) > 2);
    guesser.findWords(anywhere, Kind.FLOAT, ValueGuesser::isRoundFloat);
    return guesser.found;
  }

  static boolean isActor(int word) {
    int generation = word >>> 16;
    return generation >= 1 && generation <= MAX_GENERATION && (word & 0xFFFF) != 0;
  }

  static BitReader readerAt(Bits bits, int offset) {
    BitReader in = new BitReader(bits);
    in.skip(offset);
    return in;
  }

  private void findTexts() {
    List<Guess> texts = new ArrayList<>();
    for (int at = start; at + WORD <= end; at++) {
      String text = textAt(at);
      if (text != null) {
        texts.add(
            new Guess(Kind.TEXT, origin + at, 16 + 8 * text.getBytes(UTF_8).length, text, null));
      }
    }
    texts.sort(Comparator.comparingInt(text -> -text.width()));
    texts.forEach(this::claim);
  }

  private @Nullable String textAt(int at) {
    BitReader in = readerAt(bits, at);
    int length = (int) in.readLittleEndian(2);
    if (length < 2 || length > MAX_TEXT_BYTES || at + 16 + 8 * length > end) {
      return null;
    }
    for (int i = 0; i < length; i++) {
      int next = in.readSmall(8);
      if (next < ' ' && next != '\n' && next != '\t') {
        return null;
      }
    }
    String text = Types.STR.read(readerAt(bits, at));
    // Two or three printable bytes after a small number are mostly chance.
    return text.matches(length < 4 ? "[A-Za-z]{2}\\w?" : "[\\n\\t\\P{C}&&[^\\x{FFFD}]]*+")
        ? text
        : null;
  }

  /** The bits that lie whole bytes from the nearest text or end, as most fields do. */
  private BitSet placesInStep() {
    BitSet places = new BitSet();
    for (int from = claimed.nextClearBit(start); from < end; ) {
      int next = claimed.nextSetBit(from);
      int to = next < 0 ? end : next;
      for (int at = 0; from + at + WORD <= to; at += Byte.SIZE) {
        places.set(from + at);
        places.set(to - WORD - at);
      }
      from = claimed.nextClearBit(Math.max(to, from + 1));
    }
    return places;
  }

  private void findWords(BitSet places, Kind kind, IntPredicate isLikely) {
    for (int at = places.nextSetBit(start);
        at >= 0 && at + WORD <= end;
        at = places.nextSetBit(at + 1)) {
      int word = (int) readerAt(bits, at).readLittleEndian(4);
      if (isLikely.test(word)) {
        claim(
            new Guess(
                kind,
                origin + at,
                WORD,
                kind == Kind.FLOAT ? (Object) Float.intBitsToFloat(word) : (Object) (long) word,
                null));
      }
    }
  }

  private void claim(Guess guess) {
    int from = guess.offset() - origin;
    if (claimed.get(from, from + guess.width()).isEmpty()) {
      claimed.set(from, from + guess.width());
      found.add(guess);
    }
  }

  private static boolean isPlausibleFloat(int word) {
    float size = Math.abs(Float.intBitsToFloat(word));
    return size >= LEAST_FLOAT && size <= MOST_FLOAT;
  }

  /** A lone small integer, shifted, is a power of two or close to one. */
  private static boolean isRoundFloat(int word) {
    float size = Math.abs(Float.intBitsToFloat(word));
    return isPlausibleFloat(word)
        && size < 1000
        && Integer.bitCount(word) > 3
        && size == Math.round(size * 100) / 100f;
  }
}
