package dsotool.ids.ps2;

import java.util.Locale;
import java.util.Set;

/**
 * Breaks ties between text and ids. The same bytes are a string when read forwards and ids when
 * each word is read backwards, and as a rule only one of the two looks like English.
 */
final class English {
  private static final Set<String> COMMON_PAIRS =
      Set.of(
          ("in re er te es ti at on en ed st co le ng nt de al ar se or me li et it ra di ri io ta"
                  + " tr ne ec is an ge ro nd ce ct pe ns ma la ac ve si na pa ic ca pr un lo ea fi"
                  + " rs as il nc el")
              .split(" "));

  private English() {}

  /** From -1 if these bytes, in memory order, read well only as ids, to 1 if only as text. */
  static double leanTowardsText(String inMemory) {
    StringBuilder asIds = new StringBuilder();
    for (int i = 0; i + 4 <= inMemory.length(); i += 4) {
      asIds.append(new StringBuilder(inMemory.substring(i, i + 4)).reverse()).append('\0');
    }
    return shareOfCommonPairs(inMemory) - shareOfCommonPairs(asIds.toString());
  }

  private static double shareOfCommonPairs(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    int pairs = 0;
    int common = 0;
    for (int i = 0; i + 2 <= lower.length(); i++) {
      String pair = lower.substring(i, i + 2);
      pairs += pair.indexOf('\0') < 0 ? 1 : 0;
      common += COMMON_PAIRS.contains(pair) ? 1 : 0;
    }
    return pairs == 0 ? 0 : (double) common / pairs;
  }

  static boolean isTextCharacter(int c) {
    return (c >= ' ' && c <= '~') || c == '\n' || c == '\r' || c == '\t';
  }
}
