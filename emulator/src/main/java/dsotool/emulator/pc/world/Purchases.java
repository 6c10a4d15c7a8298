package dsotool.emulator.pc.world;

import dsotool.db.template.Market;
import dsotool.db.template.Ware;
import dsotool.emulator.pc.world.key.Key;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The offers that a character can buy only once, and has bought. Their Ids are in lower case. */
public record Purchases(Set<String> offers) {
  public static final Key<Purchases> KEY = new Key<>("purchases");

  public static final int MAX_ACTION_BARS = 10;

  /** A character from before action bars were sold has this, and keeps them all. */
  private static final String EVERY_BAR = "*";

  public boolean has(Ware ware) {
    return offers.contains(ware.id().toLowerCase(Locale.ROOT));
  }

  public Purchases with(Ware ware) {
    return new Purchases(
        Stream.concat(offers.stream(), Stream.of(ware.id().toLowerCase(Locale.ROOT)))
            .collect(Collectors.toUnmodifiableSet()));
  }

  /** That a character starts with all the bars that are not for sale is a guess. */
  public int actionBars(Market market) {
    int free =
        offers.contains(EVERY_BAR)
            ? MAX_ACTION_BARS
            : Math.max(1, MAX_ACTION_BARS - market.actionBars().size());
    return (int)
        Math.min(MAX_ACTION_BARS, free + market.actionBars().stream().filter(this::has).count());
  }
}
