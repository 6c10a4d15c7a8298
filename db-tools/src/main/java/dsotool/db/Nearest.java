package dsotool.db;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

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
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(tolerance);
    Map<String, Integer> scores = new LinkedHashMap<>();
    for (String name : names) {
      String candidate = name.toLowerCase(Locale.ROOT);
      int edits = distance.apply(wanted, candidate);
      if (edits >= 0) {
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
}
