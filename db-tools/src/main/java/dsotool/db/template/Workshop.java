package dsotool.db.template;

import java.util.Map;
import java.util.Optional;

/**
 * What the database says about making and improving items.
 *
 * @param socketPrices in andermant, by the new number of sockets
 */
public record Workshop(Catalog<Recipe> recipes, Map<Integer, Map<Rarity, Integer>> socketPrices) {
  /** Empty if that socket is not for sale. */
  public Optional<Price> socketPrice(int newCount, Rarity rarity) {
    return Optional.ofNullable(socketPrices.getOrDefault(newCount, Map.of()).get(rarity))
        .map(Price::ofAndermant);
  }
}
