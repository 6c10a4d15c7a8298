package dsotool.db.load;

import dsotool.db.grammar.Tokens;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.Enchantment;
import dsotool.db.template.LevelRange;
import dsotool.db.template.Rarity;
import java.util.List;
import java.util.Locale;

/** Reads enchantments. */
final class EnchantmentReader {
  private EnchantmentReader() {}

  static Catalog<Enchantment> read(Database database) {
    return new Catalog<>(
        Columns.rows(database, Tables.ENCHANTMENT, EnchantmentReader::enchantment));
  }

  private static Enchantment enchantment(String id, Row row) {
    String scaling = row.text("ScalingMode");
    return new Enchantment(
        id,
        Columns.modifiers(row, "Modifiers"),
        Columns.levels(row, "MinItemLevel", "MaxItemLevel"),
        scaling.equalsIgnoreCase("Absolute") || scaling.equalsIgnoreCase("Relative"),
        Math.max(1, row.integer("ScaleReferenceLevel")),
        row.flag("UseTierFactor"),
        row.flag("BaseEnchantment"),
        affinities(row, "ProvidesEnchantmentAffinity"),
        new Enchantment.Chances(
            row.number("ProbabilityWeighting", 1),
            Columns.allowedSlots(row),
            Columns.allowedClasses(row),
            row.words("ItemCategory", Columns.NAMES),
            new LevelRange(
                Rarity.parse(row.text("MinItemRarity")).orElse(Rarity.COMMON).number(),
                Rarity.parse(row.text("MaxItemRarity")).orElse(Rarity.MYTHIC).number()),
            affinities(row, "RequiresEnchantmentAffinity")));
  }

  /** One source takes the column for a flag, so a 0 is no affinity. */
  private static List<String> affinities(Row row, String column) {
    return row.flag(column)
        ? Tokens.split(row.text(column).toLowerCase(Locale.ROOT), Columns.NAMES)
        : List.of();
  }
}
