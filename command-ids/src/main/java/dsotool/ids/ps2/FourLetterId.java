package dsotool.ids.ps2;

import java.util.List;

/**
 * A constant that spells four characters, the first in its most significant byte.
 *
 * @param score higher for what is more likely to be a verb; of use only for ranking
 * @param addresses of the instructions that complete it, and of the table rows that hold it
 * @param callees the functions that it is passed to
 */
public record FourLetterId(
    int value, int score, List<Use> uses, List<Long> addresses, List<Long> callees) {

  public String name() {
    return IdShape.letters(value);
  }

  public IdShape shape() {
    return IdShape.of(value);
  }
}
