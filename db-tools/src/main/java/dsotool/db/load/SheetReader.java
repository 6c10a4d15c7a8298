package dsotool.db.load;

import dsotool.db.grammar.Operand;
import dsotool.db.grammar.Tokens;
import dsotool.db.sheet.Limits;
import dsotool.db.sheet.Progressions;
import dsotool.db.sheet.SheetRules;
import dsotool.db.sheet.Tiers;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.ItemSet;
import dsotool.db.template.Rarity;
import dsotool.db.template.StatusEffect;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads the tables from which the client works out a character's numbers. */
final class SheetReader {
  private SheetReader() {}

  static SheetRules read(Database database, IndexedCatalog<StatusEffect> effects) {
    return new SheetRules(
        new Progressions(
            Columns.index(
                database,
                "_Template_Progressions",
                row -> row.integer("Level"),
                SheetReader::numbers)),
        tiers(database, "_Template_EnchantmentBaseTiers"),
        tiers(database, "_Template_EnchantmentTiers"),
        Columns.index(
            database,
            "_Template_ActorVariables",
            row -> new Operand.Name(row.text("Id")).key(),
            row -> row.number("InitialValue")),
        limits(database),
        sets(database),
        effects);
  }

  /** The columns that hold a number, by their names in lower case. */
  private static Map<String, Double> numbers(Row row) {
    Map<String, Double> numbers = new HashMap<>();
    for (String column : row.columns()) {
      Tokens.number(row.text(column))
          .ifPresent(number -> numbers.put(column.toLowerCase(Locale.ROOT), number));
    }
    return numbers;
  }

  private static Tiers tiers(Database database, String table) {
    return new Tiers(
        Columns.index(database, table, row -> row.integer("Tier"), SheetReader::powers));
  }

  private static Map<Rarity, Tiers.Power> powers(Row row) {
    Map<Rarity, Tiers.Power> powers = new EnumMap<>(Rarity.class);
    for (Rarity rarity : Rarity.values()) {
      if (row.has("MinPowerFactor" + rarity)) {
        powers.put(
            rarity,
            new Tiers.Power(
                row.number("MinPowerFactor" + rarity), row.number("MaxPowerFactor" + rarity)));
      }
    }
    return powers;
  }

  /** What stands in for a missing limit is another emulator's, but for the two reductions. */
  private static Limits limits(Database database) {
    Map<String, Double> globals = Columns.global(database, SheetReader::numbers).orElse(Map.of());
    Map<String, Double> speed =
        Columns.byId(database, "_Template_ActorAttributes", SheetReader::numbers)
            .getOrDefault("MovementSpeed", Map.of());
    return new Limits(
        globals.getOrDefault("maxcriticalchance", 0.8),
        globals.getOrDefault("criticaldamagebonus", 2.0),
        globals.getOrDefault("maxcriticaldamage", 6.0),
        globals.getOrDefault("maxblockchance", 0.8),
        globals.getOrDefault("maxblockdamagereduction", 1.0),
        globals.getOrDefault("maxarmordamagereduction", 0.75),
        globals.getOrDefault("maxresistancedamagereduction", 0.75),
        speed.getOrDefault("lowerlimit", 0.0),
        speed.getOrDefault("upperlimit", Double.MAX_VALUE));
  }

  /** Rows with the same parts and modifiers count once. */
  private static List<ItemSet> sets(Database database) {
    Set<List<?>> seen = new HashSet<>();
    return Columns.rows(database, "_Template_ItemSet", SheetReader::set).stream()
        .filter(set -> seen.add(List.of(Set.copyOf(set.parts()), set.bonuses())))
        .toList();
  }

  private static ItemSet set(String id, Row row) {
    return new ItemSet(
        id,
        row.words("SetParts", ";").stream()
            .map(part -> Set.copyOf(Tokens.split(part.toLowerCase(Locale.ROOT), "|")))
            .distinct()
            .toList(),
        ItemSet.Bonus.parseAll(
            row.text("Modifiers"), piece -> row.note("Modifiers", "'" + piece + "' is unknown")));
  }
}
