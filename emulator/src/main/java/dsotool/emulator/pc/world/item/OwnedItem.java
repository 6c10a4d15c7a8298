package dsotool.emulator.pc.world.item;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * One item or stack.
 *
 * @param template an Id of the client's item table
 * @param rolls the enchantments that it has beyond its template's
 */
public record OwnedItem(
    int id,
    String template,
    int amount,
    int level,
    int rarity,
    int seed,
    List<Roll> rolls,
    Instant created) {
  /** An enchantment and its luck, from 0 to 1. */
  public record Roll(String enchantment, float roll) {}

  /** The wire and the store hold whole seconds. */
  public OwnedItem {
    created = created.truncatedTo(ChronoUnit.SECONDS);
  }

  public static OwnedItem plain(int id, String template, int amount, int level, Instant now) {
    return new OwnedItem(id, template, amount, level, 0, id & 0xFFFF, List.of(), now);
  }

  public OwnedItem with(int newId, int newAmount) {
    return new OwnedItem(newId, template, newAmount, level, rarity, seed, rolls, created);
  }
}
