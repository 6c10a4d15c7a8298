package dsotool.db.load;

import dsotool.db.grammar.ByLevel;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Operand;
import dsotool.db.grammar.Weighted;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.db.template.LevelRange;
import dsotool.db.template.Rarity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads items, with their enchantments and looks. */
final class ItemReader {
  private static final List<String> PARAMETER_COLUMNS =
      IntStream.range(0, Operand.Parameter.NAMES.size())
          .mapToObj(n -> "StatusEffectValue" + n)
          .toList();

  private static final Pattern ORDINARY_ID =
      Pattern.compile(
          "(all|warrior|mage|ranger|dwarf|niwalk)_base_.*(?<!_crafted)", Pattern.CASE_INSENSITIVE);
  private static final Pattern NUMBERED_ID = Pattern.compile(".*\\d\\d");

  private final Catalog<Enchantment> enchantments;
  private final Map<String, List<Item.Appearance>> appearances = new HashMap<>();
  private final Map<String, List<String>> skins;

  private ItemReader(Database database, Catalog<Enchantment> enchantments) {
    this.enchantments = enchantments;
    this.skins =
        Columns.byId(database, "_Template_EquipmentSkin", row -> row.words("SkinGraphics", ";"));
    database
        .table("_Template_ItemAppearance")
        .ifPresent(table -> table.forEach(this::addAppearance));
  }

  static Catalog<Item> read(Database database, Catalog<Enchantment> enchantments) {
    ItemReader reader = new ItemReader(database, enchantments);
    return new Catalog<>(Columns.rows(database, Tables.ITEM, reader::item));
  }

  private Item item(String id, Row row) {
    return new Item(
        id,
        Columns.slots(row),
        Columns.allowedClasses(row),
        row.text("ItemCategory"),
        row.text("DefaultRarity"),
        Math.max(1, row.integer("RequiredLevel")),
        row.integer("MaxStackSize"),
        Math.max(0, (long) row.number("PriceVC")),
        salePrice(row),
        powers(row),
        finding(id, row),
        use(row),
        skins(row));
  }

  /** As another emulator has it. The real prices are unknown. */
  private static long salePrice(Row row) {
    double value = row.number("PriceVC") > 0 ? row.number("PriceVC") : row.number("BaseValue");
    return Math.max(0, Math.min(Integer.MAX_VALUE, Math.round(value * row.number("VCSellFactor"))));
  }

  private Item.Powers powers(Row row) {
    List<Enchantment> fixed = new ArrayList<>();
    List<Weighted<Enchantment>> drawn = new ArrayList<>();
    for (String entry : row.words("Enchantments", ";")) {
      Weighted.parse(entry.replace('|', ':'), enchantments::find)
          .ifPresentOrElse(
              entry.contains("|") ? drawn::add : each -> fixed.add(each.value()),
              () -> row.note("Enchantments", "'" + entry + "' is unknown"));
    }
    List<Modifier> modifiers = new ArrayList<>(Columns.modifiers(row, "UniqueModifier"));
    modifiers.addAll(Columns.modifiers(row, "BaseModifier"));
    return new Item.Powers(
        !row.text("ItemLevelScalingType").equalsIgnoreCase("NoScaling"),
        row.number("MinDamage"),
        row.number("MaxDamage"),
        List.copyOf(modifiers),
        row.list("BaseEnchantments", ";", enchantments::find),
        List.copyOf(fixed),
        List.copyOf(drawn));
  }

  private Item.Finding finding(String id, Row row) {
    LevelRange levels = new LevelRange(row.integer("MinDropLevel"), row.integer("MaxDropLevel"));
    // Without the column, whatever has drop levels drops.
    boolean ordinary =
        row.has("IconConfiguration")
            ? row.text("IconConfiguration").equalsIgnoreCase("item_equipment_base")
                && ORDINARY_ID.matcher(id).matches()
                && row.text("DefaultRarity").equalsIgnoreCase("Common")
            : levels.max() > 0;
    return new Item.Finding(
        levels,
        ordinary,
        row.flag("Obsolete") || row.flag("OnlyActiveDuringEvent"),
        row.flag("NeedsIdentify"),
        new ByLevel(row.list("MinSocketCount", ",", ByLevel.Step::parse)),
        new ByLevel(row.list("MaxSocketCount", ",", ByLevel.Step::parse)),
        appearances.getOrDefault(row.text("AppearanceCollection"), List.of()));
  }

  /** That an appearance names its collection in the same column as an item is a guess. */
  private void addAppearance(Row row) {
    String collection = row.text("AppearanceCollection");
    if (!collection.isEmpty() && NUMBERED_ID.matcher(row.text("Id")).matches()) {
      appearances
          .computeIfAbsent(collection, unused -> new ArrayList<>())
          .add(
              new Item.Appearance(
                  row.text("Id"),
                  Columns.levels(row, "MinLevel", "MaxLevel"),
                  row.list("Rarity", Columns.NAMES, Rarity::parse),
                  row.words("SkinGraphics", ";")));
    }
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
