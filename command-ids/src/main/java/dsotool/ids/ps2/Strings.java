package dsotool.ids.ps2;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ordinary NUL-terminated text in a region. */
final class Strings {
  /** Anything shorter could be an id and the low bytes of a number or pointer that follows it. */
  private static final int MIN_LENGTH = 8;

  /** Unless it is all letters, which those bytes hardly ever are. */
  private static final int MIN_LENGTH_OF_A_WORD = 6;

  private static final int MAX_QUERY_LENGTH = 4096;
  private static final Pattern TAG = Pattern.compile("(?<![A-Za-z])[A-Z]{4}(?![A-Za-z])");
  private static final Pattern QUERY =
      Pattern.compile("\\s*(select|insert into|update|delete from) ", Pattern.CASE_INSENSITIVE);

  private final Region region;
  private final BitSet text = new BitSet();
  private final Set<String> databaseNames = new HashSet<>();

  Strings(Region region) {
    this.region = region;
    long start = region.start();
    for (long address = start; address <= region.end(); address++) {
      int c = region.byteAt(address);
      if (!English.isTextCharacter(c)) {
        if (c == 0 && isText(start, address)) {
          add(start, address);
        }
        start = address + 1;
      }
    }
  }

  boolean cover(long address) {
    return text.get((int) (address - region.start()));
  }

  /** Whether a query names this id, spelled in either direction. */
  boolean nameInAQuery(int id) {
    return databaseNames.contains(IdShape.letters(id))
        || databaseNames.contains(IdShape.letters(Integer.reverseBytes(id)));
  }

  private boolean isText(long start, long end) {
    if (end - start >= MIN_LENGTH) {
      return !isAllIds(start, end);
    }
    boolean word = end - start >= MIN_LENGTH_OF_A_WORD;
    for (long address = start; word && address < end; address++) {
      word = Character.isLetter(region.byteAt(address)) || region.byteAt(address) == '_';
    }
    return word;
  }

  /** Allows for one more character: a small number that follows a table looks like one. */
  private boolean isAllIds(long start, long end) {
    long first = (start + 3) & ~3L;
    long last = end & ~3L;
    for (long address = first; address < last; address += 4) {
      if (IdShape.of(region.word(address)) == IdShape.OTHER) {
        return false;
      }
    }
    return first == start && end - last <= 1;
  }

  private void add(long start, long end) {
    text.set((int) (start - region.start()), (int) (end - region.start()));
    StringBuilder string = new StringBuilder();
    for (long address = start; address < Math.min(end, start + MAX_QUERY_LENGTH); address++) {
      string.append((char) region.byteAt(address));
    }
    if (QUERY.matcher(string).lookingAt()) {
      Matcher tags = TAG.matcher(string);
      while (tags.find()) {
        databaseNames.add(tags.group());
      }
    }
  }
}
