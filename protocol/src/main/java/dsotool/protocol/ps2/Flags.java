package dsotool.protocol.ps2;

/** A set of bits, written one character to a bit. It is no number: {@code 0} is bit 27. */
public final class Flags {
  private static final String ALPHABET = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ0123";

  public static final int NONE = 0;

  /** On a room: no password. The console gives the bit no known meaning. */
  public static final int OPEN = parse("A");

  public static final int BROADCAST = parse("B");

  /** A private message, or a locked room. */
  public static final int PRIVATE = parse("P");

  public static final int YOU = parse("U");
  public static final int CHALLENGE = parse("3");

  private Flags() {}

  /** Stops at the first character outside the alphabet. */
  public static int parse(String text) {
    int flags = 0;
    for (int at = 0; at < text.length() && ALPHABET.indexOf(text.charAt(at)) >= 0; at++) {
      flags |= 1 << ALPHABET.indexOf(text.charAt(at));
    }
    return flags;
  }

  public static String format(int flags) {
    StringBuilder text = new StringBuilder();
    for (int bit = 0; bit < ALPHABET.length(); bit++) {
      if ((flags >>> bit & 1) != 0) {
        text.append(ALPHABET.charAt(bit));
      }
    }
    return text.toString();
  }
}
