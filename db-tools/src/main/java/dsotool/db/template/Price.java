package dsotool.db.template;

import java.util.HashMap;
import java.util.Map;

/**
 * An amount of every currency.
 *
 * @param gold in copper
 * @param others by the names below, or by the Id of a shop's own currency; none is 0
 */
public record Price(long gold, int andermant, Map<String, Long> others) {
  public static final String BADGES = "badges";
  public static final String GLYPHS = "glyphs";
  public static final String DRAKEN = "draken";
  public static final String LEGACY = "legacy";

  public static final Price FREE = new Price(0, 0, Map.of());

  public static Price ofGold(long copper) {
    return new Price(copper, 0, Map.of());
  }

  /** What no account can hold is simply too dear. */
  public static Price ofAndermant(long amount) {
    return new Price(0, (int) Math.min(Integer.MAX_VALUE, amount), Map.of());
  }

  public static Price of(String currency, long amount) {
    return amount == 0 ? FREE : new Price(0, 0, Map.of(currency, amount));
  }

  public Price plus(Price more) {
    Map<String, Long> sum = new HashMap<>(others);
    more.others.forEach((currency, amount) -> sum.merge(currency, amount, Long::sum));
    sum.values().removeIf(amount -> amount == 0);
    return new Price(
        gold + more.gold,
        ofAndermant((long) andermant + more.andermant).andermant,
        Map.copyOf(sum));
  }

  public Price times(int factor) {
    Map<String, Long> product = new HashMap<>(others);
    product.replaceAll((currency, amount) -> amount * factor);
    return new Price(gold * factor, 0, product).plus(ofAndermant((long) andermant * factor));
  }
}
