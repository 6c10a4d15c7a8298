package dsotool.captures.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import dsotool.protocol.text.Printable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Text that is built as the bytes it will be printed as, since a listing can have gigabytes. */
public final class Utf8 {
  private static final int LONGEST_NUMBER = 20;

  /** From here on Java writes a float with an exponent. */
  private static final int PLAIN_FLOATS = 10_000_000;

  private static final int[] POWERS_OF_TEN = {
    1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000
  };
  private static final byte[] HEX_DIGITS = encode("0123456789abcdef");

  private static final byte[] NO_FRACTION = encode(".0");

  private byte[] bytes;
  private int length;

  Utf8(int capacity) {
    bytes = new byte[capacity];
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, length);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }

  /** In bytes. */
  int length() {
    return length;
  }

  void cutTo(int shorter) {
    length = shorter;
  }

  void append(char ascii) {
    int at = claim(1);
    bytes[at] = (byte) ascii;
  }

  void append(Utf8 other) {
    int at = claim(other.length);
    System.arraycopy(other.bytes, 0, bytes, at, other.length);
  }

  void append(byte[] encoded) {
    int at = claim(encoded.length);
    System.arraycopy(encoded, 0, bytes, at, encoded.length);
  }

  /** Text that is known to be printable ASCII. */
  @SuppressWarnings("deprecation") // It copies the low byte of each character, which is the point.
  void ascii(String text) {
    int count = text.length();
    int at = claim(count);
    text.getBytes(0, count, bytes, at);
  }

  /** Foreign text, made {@link Printable}. */
  void escaped(String text) {
    if (isPlain(text)) {
      ascii(text);
    } else {
      append(encode(Printable.escape(text)));
    }
  }

  void quoted(String text) {
    if (isPlain(text)) {
      append('"');
      ascii(text);
      append('"');
    } else {
      append(encode(Printable.quote(text)));
    }
  }

  void decimal(long number) {
    int at = claim(LONGEST_NUMBER);
    if (number >= 0 && number <= 9) {
      bytes[at] = (byte) ('0' + number);
      length = at + 1;
    } else if (number == (int) number) {
      length = NumberOutput.outputInt((int) number, bytes, at);
    } else {
      length = NumberOutput.outputLong(number, bytes, at);
    }
  }

  /** As {@link Float#toString}, which is slow, and which most of a game's floats do not need. */
  void fraction(float number) {
    int whole = (int) number;
    if (Math.abs((long) whole) < PLAIN_FLOATS && Float.compare((float) whole, number) == 0) {
      decimal(whole);
      append(NO_FRACTION);
    } else {
      ascii(Float.toString(number));
    }
  }

  /**
   * A number that is not negative, flush right in a column of up to seven places. The column widens
   * to keep {@code gap} spaces.
   */
  void column(long number, int width, int gap) {
    if (number >= POWERS_OF_TEN[width - gap]) {
      spaces(gap);
      decimal(number);
      return;
    }
    int start = claim(width);
    byte[] into = bytes;
    int at = start + width;
    int rest = (int) number;
    do {
      // The quick compiler really divides, so this multiplies by a tenth instead.
      int tenth = (int) ((rest * 0xCCCCCCCDL) >>> 35);
      into[--at] = (byte) ('0' + rest - 10 * tenth);
      rest = tenth;
    } while (rest != 0);
    while (at > start) {
      into[--at] = ' ';
    }
  }

  /** A point and three digits, for a number from 0 to 999. */
  void thousandths(int number) {
    int at = claim(4);
    // The leading 1 keeps the zeros, and holds the point's place.
    NumberOutput.outputInt(1000 + number, bytes, at);
    bytes[at] = '.';
  }

  void hex(long number) {
    int at = claim(LONGEST_NUMBER);
    byte[] into = bytes;
    into[at++] = '0';
    into[at++] = 'x';
    for (int shift = (63 - Long.numberOfLeadingZeros(number | 1)) & ~3; shift >= 0; shift -= 4) {
      into[at++] = HEX_DIGITS[(int) (number >>> shift) & 0xF];
    }
    length = at;
  }

  void spaces(int count) {
    for (int at = claim(count); at < length; at++) {
      bytes[at] = ' ';
    }
  }

  static byte[] encode(String text) {
    return text.getBytes(UTF_8);
  }

  private static boolean isPlain(String text) {
    for (int i = text.length() - 1; i >= 0; i--) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        return false;
      }
    }
    return true;
  }

  /** Lengthens the text, and says where the new bytes start. It may replace {@link #bytes}. */
  private int claim(int count) {
    int at = length;
    length = at + count;
    if (length > bytes.length) {
      grow();
    }
    return at;
  }

  private void grow() {
    bytes = Arrays.copyOf(bytes, Math.max(length, 2 * bytes.length));
  }
}
