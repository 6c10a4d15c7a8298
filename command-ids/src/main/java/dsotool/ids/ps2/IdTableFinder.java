package dsotool.ids.ps2;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds rows of ids in data: three or more at a constant distance. */
final class IdTableFinder {
  private static final int MIN_ROWS = 3;
  private static final int MAX_STRIDE = 16;

  /** How much more like text than like ids a doubtful table must read to be taken for text. */
  private static final double LEAN_OF_TEXT = 0.1;

  private final Region region;
  private final Strings strings;
  private final Set<Integer> builtByCode;

  IdTableFinder(Region region, Strings strings, Set<Integer> builtByCode) {
    this.region = region;
    this.strings = strings;
    this.builtByCode = builtByCode;
  }

  void addTo(Sites sites) {
    for (long address = region.firstWord(); region.holdsWord(address); address += 4) {
      for (int stride = 4; stride <= MAX_STRIDE && isCandidate(address); stride += 4) {
        List<Long> rows = isCandidate(address - stride) ? List.of() : rows(address, stride);
        if (rows.size() >= MIN_ROWS && !isPartOfDenserTable(address, stride)) {
          // Each row counts against the limit on sites before the rows are weighed.
          List<Site> found = rows.stream().map(row -> sites.at(row, region.word(row))).toList();
          Use use = isText(rows, stride) ? Use.TEXT : Use.TABLE;
          found.forEach(site -> site.uses().add(use));
        }
      }
    }
  }

  private boolean isCandidate(long address) {
    return IdShape.of(region.word(address)) != IdShape.OTHER && !strings.cover(address);
  }

  private List<Long> rows(long first, int stride) {
    List<Long> rows = new ArrayList<>();
    for (long row = first; isCandidate(row) && rows.size() <= Sites.MAX_SITES + 1; row += stride) {
      rows.add(row);
    }
    return rows;
  }

  private boolean isPartOfDenserTable(long first, int stride) {
    for (int denser = 4; denser < stride; denser += 4) {
      boolean filled = stride % denser == 0;
      for (int offset = denser; filled && offset < 2 * stride; offset += denser) {
        filled = isCandidate(first + offset);
      }
      if (filled) {
        return true;
      }
    }
    return false;
  }

  /** A word of twelve letters, or padded words of four, have the very bytes of a table. */
  private boolean isText(List<Long> rows, int stride) {
    if (rows.stream().map(region::word).anyMatch(builtByCode::contains)) {
      return false;
    }
    if (stride == 4) {
      long end = rows.get(rows.size() - 1) + 4;
      boolean terminated = region.byteAt(end) == 0 || endsString(region.word(end));
      return terminated && lean(rows, "") >= LEAN_OF_TEXT;
    }
    if (!rows.stream().allMatch(row -> isPadded(row, stride))) {
      return false;
    }
    // Strings of five letters each may as well be ids, each with a number from 32 to 126.
    boolean mayBeNumbers =
        rows.stream().map(row -> region.word(row + 4)).allMatch(rest -> rest > 0 && rest <= 0xFF);
    return !mayBeNumbers || lean(rows, "\0\0\0\0") >= LEAN_OF_TEXT;
  }

  private boolean isPadded(long row, int stride) {
    // What follows the last string may begin before its row ends.
    boolean zeroed = stride == 8 || region.word(row + 8) == 0 || !isCandidate(row + stride);
    return zeroed && endsString(region.word(row + 4));
  }

  /** Whether a word is up to three characters and then NULs. */
  private static boolean endsString(int word) {
    int rest = word;
    for (int i = 0; i < 3 && English.isTextCharacter(rest & 0xFF); i++) {
      rest >>>= 8;
    }
    return rest == 0;
  }

  private double lean(List<Long> rows, String padding) {
    return English.leanTowardsText(
        rows.stream()
            .map(row -> IdShape.letters(Integer.reverseBytes(region.word(row))) + padding)
            .collect(joining()));
  }
}
