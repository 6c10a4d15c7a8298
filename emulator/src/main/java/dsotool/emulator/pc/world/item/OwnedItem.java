package dsotool.emulator.pc.world.item;

import dsotool.db.GameData;
import dsotool.db.sheet.ItemValues;
import dsotool.db.template.Item;
import dsotool.db.template.Rarity;
import dsotool.emulator.pc.world.rule.Rules;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/**
 * One item or stack.
 *
 * @param template an Id of the client's item table
 * @param seed from which the client rolls the values of its template's enchantments
 * @param rolls the enchantments that it has beyond its template's
 * @param gems for each socket, its gem's template or {@link #EMPTY_SOCKET}
 * @param appearance an Id of the client's table of appearances, or empty
 */
public record OwnedItem(
    int id,
    String template,
    int amount,
    int level,
    Rarity rarity,
    int tier,
    int seed,
    List<Roll> rolls,
    List<String> gems,
    String appearance,
    boolean unidentified,
    Instant created) {

  public static final String EMPTY_SOCKET = "";

  /** An enchantment and its luck, from 0 to 1. */
  public record Roll(String enchantment, float roll) {}

  /** The wire and the store hold whole seconds. */
  public OwnedItem {
    created = created.truncatedTo(ChronoUnit.SECONDS);
  }

  public static OwnedItem plain(int id, String template, int amount, int level, Instant now) {
    return new OwnedItem(
        id,
        template,
        amount,
        level,
        Rarity.COMMON,
        0,
        id & 0xFFFF,
        List.of(),
        List.of(),
        "",
        false,
        now);
  }

  public OwnedItem with(int newId, int newAmount) {
    return new OwnedItem(
        newId,
        template,
        newAmount,
        level,
        rarity,
        tier,
        seed,
        rolls,
        gems,
        appearance,
        unidentified,
        created);
  }

  public OwnedItem withGems(List<String> others) {
    return new OwnedItem(
        id,
        template,
        amount,
        level,
        rarity,
        tier,
        seed,
        rolls,
        List.copyOf(others),
        appearance,
        unidentified,
        created);
  }

  public OwnedItem withUnidentified(boolean hidden) {
    return new OwnedItem(
        id, template, amount, level, rarity, tier, seed, rolls, gems, appearance, hidden, created);
  }

  /** The templates of the gems that it holds. */
  public Stream<String> setGems() {
    return gems.stream().filter(gem -> !gem.equals(EMPTY_SOCKET));
  }

  /** What melting it gives; at 0 it cannot be melted. The formula is a guess. */
  public int glyphs(Item own) {
    return own.isGear() ? Rules.GLYPHS_PER_LEVEL * level * rarity.number() : 0;
  }

  /** As the client reads it. An enchantment or a gem that the data lacks is left out. */
  public ItemValues.Copy copy(GameData data) {
    return new ItemValues.Copy(
        data.items().find(template).orElseThrow(),
        level,
        rarity,
        tier,
        seed,
        rolls.stream()
            .flatMap(
                roll ->
                    data
                        .enchantments()
                        .find(roll.enchantment)
                        .map(found -> new ItemValues.Rolled(found, roll.roll))
                        .stream())
            .toList(),
        setGems().flatMap(gem -> data.items().find(gem).stream()).toList());
  }
}
