package dsotool.db.load;

import dsotool.db.grammar.EnchantmentModifier;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.Enchantment;
import dsotool.db.template.LevelRange;

/** Reads enchantments. */
final class EnchantmentReader {
  private EnchantmentReader() {}

  static Catalog<Enchantment> read(Database database) {
    return new Catalog<>(
        database.read(Tables.ENCHANTMENT, row -> Columns.id(row).map(id -> enchantment(id, row))));
  }

  private static Enchantment enchantment(String id, Row row) {
    int maxLevel = row.integer("MaxItemLevel");
    return new Enchantment(
        id,
        row.list("Modifiers", ";", EnchantmentModifier::parse),
        Columns.allowedSlots(row),
        Columns.allowedClasses(row),
        row.words("ItemCategory", Columns.NAMES),
        new LevelRange(row.integer("MinItemLevel"), maxLevel > 0 ? maxLevel : LevelRange.UNLIMITED),
        !row.text("ScalingMode").equalsIgnoreCase("NoScaling"),
        row.flag("BaseEnchantment"),
        row.flag("RequiresEnchantmentAffinity"));
  }
}
