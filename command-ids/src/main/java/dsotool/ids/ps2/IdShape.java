package dsotool.ids.ps2;

/** What the four characters of an id suggest, from the most telling to the least. */
public enum IdShape {
  /** {@code + @ ~ #} and three lower-case letters: a push or control verb. */
  PUSH,
  /** Four lower-case letters, or {@code new} and a digit: a lobby verb, a code or a state. */
  LOBBY,
  /** Four upper-case letters: a buddy verb, or a file or database tag. */
  BUDDY,
  OTHER;

  /** The shape of a word whose most significant byte is the first character. */
  static IdShape of(int word) {
    int first = word >>> 24;
    if (allBetween(word, 4, 'a', 'z')
        || (word >>> 8 == 0x6E6577 && allBetween(word, 1, '0', '9'))) {
      return LOBBY;
    }
    if (allBetween(word, 3, 'a', 'z') && "+@~#".indexOf(first) >= 0) {
      return PUSH;
    }
    return allBetween(word, 4, 'A', 'Z') ? BUDDY : OTHER;
  }

  static boolean isPrintable(int word) {
    return allBetween(word, 4, '!', '~');
  }

  static String letters(int word) {
    char[] letters = new char[4];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (char) ((word >>> (24 - 8 * i)) & 0xFF);
    }
    return new String(letters);
  }

  private static boolean allBetween(int word, int lowBytes, char lowest, char highest) {
    for (int i = 0; i < lowBytes; i++) {
      int c = (word >>> (8 * i)) & 0xFF;
      if (c < lowest || c > highest) {
        return false;
      }
    }
    return true;
  }
}
