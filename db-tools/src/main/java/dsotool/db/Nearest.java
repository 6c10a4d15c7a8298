package dsotool.db;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the names that a mistyped one most likely meant. */
public final class Nearest {
  private static final int MOST_SUGGESTIONS = 3;

  /** Nobody mistypes a name this long, and comparing costs the product of two lengths. */
  private static final int LONGEST_NAME = 200;

  private Nearest() {}

  /** Up to three names, best first: near misses, then names that contain what was typed. */
  public static List<String> to(String typed, Collection<String> names) {
    if (typed.isEmpty() || typed.length() > LONGEST_NAME) {
      return List.of();
    }
    String wanted = typed.toLowerCase(Locale.ROOT);
    int tolerance = Math.min(4, 1 + wanted.length() / 5);
    Map<String, Integer> scores = new LinkedHashMap<>();
    for (String name : names) {
      String candidate = name.toLowerCase(Locale.ROOT);
      int edits = distance(wanted, candidate, tolerance);
      if (edits <= tolerance) {
        scores.put(name, edits);
      } else if (candidate.length() <= LONGEST_NAME && candidate.contains(wanted)) {
        scores.put(name, tolerance + candidate.length());
      }
    }
    return scores.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .limit(MOST_SUGGESTIONS)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** "Did you mean a or b?", or the other advice when no name is near. */
  public static String suggest(String typed, Collection<String> names, String otherwise) {
    List<String> near = to(typed, names);
    return near.isEmpty() ? otherwise : "Did you mean " + String.join(" or ", near) + "?";
  }

  /** Insertions, deletions, changes and swaps of neighbours; anything past the limit is "more". */
  private static int distance(String a, String b, int limit) {
    if (Math.abs(a.length() - b.length()) > limit) {
      return limit + 1;
    }
    int[] twoBack = new int[0];
    int[] previous = new int[b.length() + 1];
    Arrays.setAll(previous, j -> j);
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      row[0] = i;
      int best = i;
      for (int j = 1; j <= b.length(); j++) {
        int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
        row[j] = Math.min(previous[j - 1] + change, Math.min(previous[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], twoBack[j - 2] + 1);
        }
        best = Math.min(best, row[j]);
      }
      if (best > limit) {
        return limit + 1;
      }
      twoBack = previous;
      previous = row;
    }
    return previous[b.length()];
  }
}
