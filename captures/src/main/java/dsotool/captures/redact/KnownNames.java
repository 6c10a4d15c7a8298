package dsotool.captures.redact;

import dsotool.captures.CaptureException;
import dsotool.protocol.Side;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The names and ids of a whole capture, gathered in a first pass. With them, a copy is caught that
 * lies in a field which no layout marks as personal. Text is held as bytes, one to a character.
 */
public final class KnownNames {
  private static final int MAX_VALUES = 250_000;
  private static final int MIN_NAME = 3;
  private static final int MAX_NAME = 64;

  /** A smaller id cannot be told from a level, a price or an amount. */
  private static final long MIN_TELLING_ID = 100_000;

  private final Set<String> names = new HashSet<>();
  private final BitSet lengths = new BitSet();
  private final Set<Long> ids = new HashSet<>();
  private final Map<String, Side> firstSaidBy = new HashMap<>();
  private final Replacements replacements;

  public KnownNames(Replacements replacements) {
    this.replacements = replacements;
  }

  public void addName(String name) {
    if (name.length() >= MIN_NAME && name.length() <= MAX_NAME) {
      names.add(name.toLowerCase(Locale.ROOT));
      lengths.set(name.length());
      checkSize();
    }
  }

  public void addId(long id) {
    if (id >= MIN_TELLING_ID) {
      ids.add(id);
      checkSize();
    }
  }

  public boolean isName(String text) {
    return names.contains(text.toLowerCase(Locale.ROOT));
  }

  public boolean isId(long value) {
    return ids.contains(value);
  }

  /** Notes who first said a text that is taken for an Id of the game's data. */
  public void addIdText(String text, Side from) {
    firstSaidBy.putIfAbsent(text, from);
    checkSize();
  }

  public boolean cameFromServer(String idText) {
    return firstSaidBy.get(idText) == Side.SERVER;
  }

  /** The text with each known name that stands as a word, and each public address, replaced. */
  public String sweep(String text) {
    StringBuilder swept = new StringBuilder(replacements.addressesIn(text));
    for (int at = 0; at < text.length(); at++) {
      int length =
          isBoundary(text, at - 1) || followsEscape(text, at) ? longestNameAt(text, at) : 0;
      if (length > 0) {
        swept.replace(at, at + length, replacements.name(text.substring(at, at + length)));
        at += length - 1;
      }
    }
    return swept.toString();
  }

  /** The same for raw bytes, in which any byte may stand beside a name, and names may overlap. */
  public String sweepAnywhere(String text) {
    StringBuilder swept = new StringBuilder(replacements.addressesIn(text));
    int covered = 0;
    for (int at = 0; at < text.length(); at++) {
      for (int length = lengths.previousSetBit(text.length() - at);
          length > 0 && at + length > covered;
          length = lengths.previousSetBit(length - 1)) {
        String word = text.substring(at, at + length);
        if (isName(word)) {
          swept.replace(at, at + length, replacements.name(word));
          covered = at + length;
        }
      }
    }
    return swept.toString();
  }

  private int longestNameAt(String text, int at) {
    for (int length = lengths.previousSetBit(text.length() - at);
        length > 0;
        length = lengths.previousSetBit(length - 1)) {
      if (isBoundary(text, at + length) && isName(text.substring(at, at + length))) {
        return length;
      }
    }
    return 0;
  }

  private static boolean isBoundary(String text, int at) {
    return at < 0 || at >= text.length() || !Character.isLetterOrDigit(text.charAt(at));
  }

  /** In the lobby's nested records a name may follow an escaped separator such as %3d. */
  private static boolean followsEscape(String text, int at) {
    return at >= 3 && text.charAt(at - 3) == '%';
  }

  private void checkSize() {
    if (names.size() + ids.size() + firstSaidBy.size() > MAX_VALUES) {
      throw new CaptureException(
          "the capture has over " + MAX_VALUES + " names and ids. Redact shorter ones.");
    }
  }
}
