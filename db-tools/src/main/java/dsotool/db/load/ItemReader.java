package dsotool.db.load;

import dsotool.db.grammar.Operand;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.db.template.LevelRange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Reads items, with their enchantments and looks. */
final class ItemReader {
  private static final List<String> PARAMETER_COLUMNS =
      IntStream.range(0, Operand.Parameter.NAMES.size())
          .mapToObj(n -> "StatusEffectValue" + n)
          .toList();

  private final Catalog<Enchantment> enchantments;
  private final Map<String, List<String>> skins;

  private ItemReader(Database database, Catalog<Enchantment> enchantments) {
    this.enchantments = enchantments;
    this.skins =
        Columns.byId(database, "_Template_EquipmentSkin", row -> row.words("SkinGraphics", ";"));
  }

  static Catalog<Item> read(Database database, Catalog<Enchantment> enchantments) {
    ItemReader reader = new ItemReader(database, enchantments);
    return new Catalog<>(
        database.read(Tables.ITEM, row -> Columns.id(row).map(id -> reader.item(id, row))));
  }

  private Item item(String id, Row row) {
    return new Item(
        id,
        Columns.slots(row),
        Columns.allowedClasses(row),
        row.text("ItemCategory"),
        row.text("DefaultRarity"),
        Math.max(1, row.integer("RequiredLevel")),
        new LevelRange(row.integer("MinDropLevel"), row.integer("MaxDropLevel")),
        row.list("BaseEnchantments", ";", enchantments::find),
        use(row),
        skins(row),
        row.flag("Obsolete"));
  }

  private List<String> skins(Row row) {
    List<String> own = row.words("Skin", ";");
    return own.isEmpty() ? skins.getOrDefault(row.text("EquipmentSkinId"), own) : own;
  }

  private static Optional<Item.Use> use(Row row) {
    String effectId = row.text("StatusEffectId");
    if (effectId.isEmpty()) {
      return Optional.empty();
    }
    double seconds = row.number("StatusEffectDuration");
    return Optional.of(
        new Item.Use(
            effectId,
            seconds > 0 ? OptionalDouble.of(seconds) : OptionalDouble.empty(),
            PARAMETER_COLUMNS.stream().map(row::number).toList()));
  }
}
