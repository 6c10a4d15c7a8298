package dsotool.db.load;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Weighted;
import dsotool.db.schema.Numbering;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.db.template.LevelRange;
import dsotool.db.template.SlotType;
import dsotool.db.template.Stack;
import dsotool.db.template.Summoning;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The kinds of column that several tables share. */
final class Columns {
  /** Lists of plain names use either separator, depending on the table. */
  static final String NAMES = ";,";

  private static final int LARGEST_WIRE_INDEX = 0xFFFF;

  private Columns() {}

  static Optional<String> id(Row row) {
    String id = row.text("Id");
    if (id.isEmpty()) {
      row.note("Id", "empty, so the row is left out");
      return Optional.empty();
    }
    return Optional.of(id);
  }

  /** Converts each row that has an Id, and an index that fits the 16 bits of a command. */
  static <T> List<T> numberedRows(
      Database database, String table, Numbering numbering, BiFunction<Row, Integer, T> reader) {
    return database.read(
        table,
        row ->
            id(row)
                .flatMap(id -> wireIndex(row, numbering))
                .map(index -> reader.apply(row, index)));
  }

  private static Optional<Integer> wireIndex(Row row, Numbering numbering) {
    OptionalLong index = numbering.indexOf(row.rowid());
    if (index.isEmpty() || index.getAsLong() > LARGEST_WIRE_INDEX) {
      row.note("wire index", "not in 0-65535, so the row is left out");
      return Optional.empty();
    }
    return Optional.of((int) index.getAsLong());
  }

  static Set<CharClass> classes(Row row) {
    return setOf(CharClass.class, row.list("CharClass", NAMES, CharClass::parse));
  }

  static Set<SlotType> slots(Row row) {
    return setOf(SlotType.class, row.list("SlotType", NAMES, SlotType::parse));
  }

  /** As a restriction, an empty column allows every class. */
  static Set<CharClass> allowedClasses(Row row) {
    return row.text("CharClass").isEmpty() ? all(CharClass.class) : classes(row);
  }

  static Set<SlotType> allowedSlots(Row row) {
    return row.text("SlotType").isEmpty() ? all(SlotType.class) : slots(row);
  }

  static List<EffectEntry> effectList(Row row, String column) {
    return row.list(column, ";", EffectEntry::parse);
  }

  static List<Modifier> modifiers(Row row, String column) {
    return row.list(column, ";", Modifier::parse);
  }

  /** A greatest level of 0 is no limit. */
  static LevelRange levels(Row row, String min, String max) {
    return new LevelRange(
        row.integer(min), row.integer(max) > 0 ? row.integer(max) : LevelRange.UNLIMITED);
  }

  /** Entries of the form {@code item[:count]}. */
  static List<Stack> stacks(Row row, String column, Catalog<Item> items) {
    return row.list(column, NAMES, piece -> Weighted.parse(piece, items::find)).stream()
        .map(each -> new Stack(each.value(), Math.max(1, (int) each.weight())))
        .toList();
  }

  static Summoning summoning(Row row) {
    return new Summoning(
        row.text("SummonMonsterId"),
        row.integer("SummonMonsterAmount"),
        row.integer("SummonMonsterLimit"));
  }

  /** Converts each row that has an Id. */
  static <T> List<T> rows(Database database, String table, BiFunction<String, Row, T> reader) {
    return database.read(table, row -> id(row).map(id -> reader.apply(id, row)));
  }

  /** Something from the one row of {@code _Globals}. */
  static <T> Optional<T> global(Database database, Function<Row, T> reader) {
    return database.read("_Globals", row -> Optional.of(reader.apply(row))).stream().findFirst();
  }

  static List<Weighted<DamageType>> damageTypes(Row row, String column) {
    return row.list(column, NAMES, piece -> Weighted.parse(piece, DamageType::parse));
  }

  static Map<DamageType, Double> resistances(Row row) {
    Map<DamageType, Double> resistances = new EnumMap<>(DamageType.class);
    damageTypes(row, "Resistances").forEach(each -> resistances.put(each.value(), each.weight()));
    return Collections.unmodifiableMap(resistances);
  }

  /** A table as a map from a key of each row to a value. Of two rows with one key, the first. */
  static <K, V> Map<K, V> index(
      Database database, String table, Function<Row, K> key, Function<Row, V> value) {
    Map<K, V> index = new LinkedHashMap<>();
    database
        .table(table)
        .ifPresent(
            rows -> rows.forEach(row -> index.putIfAbsent(key.apply(row), value.apply(row))));
    return Collections.unmodifiableMap(index);
  }

  static <V> Map<String, V> byId(Database database, String table, Function<Row, V> value) {
    return index(database, table, row -> row.text("Id"), value);
  }

  // An EnumSet iterates in the same order in every run, which a seeded world relies on.
  private static <E extends Enum<E>> Set<E> setOf(Class<E> type, List<E> members) {
    EnumSet<E> set = EnumSet.noneOf(type);
    set.addAll(members);
    return Collections.unmodifiableSet(set);
  }

  private static <E extends Enum<E>> Set<E> all(Class<E> type) {
    return Collections.unmodifiableSet(EnumSet.allOf(type));
  }
}
