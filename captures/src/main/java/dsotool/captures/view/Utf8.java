package dsotool.captures.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.protocol.text.Printable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Text that is built as the bytes it will be printed as, since a listing can have gigabytes. */
public final class Utf8 {
  private static final int LONGEST_NUMBER = 20;

  /** From here on Java writes a float with an exponent. */
  private static final int PLAIN_FLOATS = 10_000_000;

  private static final byte[] HEX_DIGITS = "0123456789abcdef".getBytes(UTF_8);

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
    reserve(1);
    bytes[length++] = (byte) ascii;
  }

  void append(Utf8 other) {
    reserve(other.length);
    System.arraycopy(other.bytes, 0, bytes, length, other.length);
    length += other.length;
  }

  void append(byte[] encoded) {
    reserve(encoded.length);
    System.arraycopy(encoded, 0, bytes, length, encoded.length);
    length += encoded.length;
  }

  /** Text that is known to be printable ASCII. */
  @SuppressWarnings("deprecation") // It copies the low byte of each character, which is the point.
  void ascii(String text) {
    int count = text.length();
    reserve(count);
    text.getBytes(0, count, bytes, length);
    length += count;
  }

  /** Foreign text, made {@link Printable}. */
  void escaped(String text) {
    if (isPlain(text)) {
      ascii(text);
    } else {
      encode(Printable.escape(text));
    }
  }

  void quoted(String text) {
    if (isPlain(text)) {
      append('"');
      ascii(text);
      append('"');
    } else {
      encode(Printable.quote(text));
    }
  }

  void decimal(long number) {
    if (number < 0) {
      if (number == Long.MIN_VALUE) {
        ascii(Long.toString(number));
        return;
      }
      append('-');
    }
    long size = Math.abs(number);
    digits(size, digitsOf(size));
  }

  /** As {@link Float#toString}, which is slow, and which most of a game's floats do not need. */
  void fraction(float number) {
    int whole = (int) number;
    if (Math.abs((long) whole) < PLAIN_FLOATS && Float.compare((float) whole, number) == 0) {
      decimal(whole);
      ascii(".0");
    } else {
      ascii(Float.toString(number));
    }
  }

  /** Exactly so many digits of a number that is not negative. */
  void digits(long number, int count) {
    reserve(count);
    byte[] into = bytes;
    int start = length;
    int at = start + count;
    length = at;
    long rest = number;
    while (at > start) {
      // The quick compiler really divides, so a small number is multiplied by a tenth instead.
      long tenth = rest >>> 31 == 0 ? (rest * 0xCCCCCCCDL) >>> 35 : rest / 10;
      into[--at] = (byte) ('0' + rest - 10 * tenth);
      rest = tenth;
    }
  }

  void hex(long number) {
    reserve(LONGEST_NUMBER);
    for (int shift = (63 - Long.numberOfLeadingZeros(number | 1)) & ~3; shift >= 0; shift -= 4) {
      bytes[length++] = HEX_DIGITS[(int) (number >>> shift) & 0xF];
    }
  }

  void spaces(int count) {
    reserve(count);
    byte[] into = bytes;
    int at = length;
    for (int end = at + count; at < end; at++) {
      into[at] = ' ';
    }
    length = at;
  }

  /** How many decimal digits a number that is not negative has. */
  static int digitsOf(long number) {
    int count = 1;
    for (long power = 10; count < LONGEST_NUMBER - 1 && number >= power; power *= 10) {
      count++;
    }
    return count;
  }

  private void encode(String text) {
    append(text.getBytes(UTF_8));
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        return false;
      }
    }
    return true;
  }

  private void reserve(int count) {
    if (length + count > bytes.length) {
      grow(count);
    }
  }

  private void grow(int count) {
    bytes = Arrays.copyOf(bytes, Math.max(length + count, 2 * bytes.length));
  }
}
