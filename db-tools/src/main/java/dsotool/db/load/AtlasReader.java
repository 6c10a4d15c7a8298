package dsotool.db.load;

import dsotool.db.install.Install;
import dsotool.db.map.Atlas;
import dsotool.db.map.Difficulty;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapInfo;
import dsotool.db.map.MapScripts;
import dsotool.db.map.TravelTarget;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists the maps that the database names or that have a file, and the ways into them. */
final class AtlasReader {
  private final Map<String, MapInfo> maps = new LinkedHashMap<>();
  private final Map<String, MapInfo> byGroup = new HashMap<>();

  private AtlasReader() {}

  static Atlas read(Database database, Numbering travel, Install install) {
    AtlasReader reader = new AtlasReader();
    database.table(Tables.MAP).ifPresent(table -> table.forEach(reader::addMap));
    install.mapIds().forEach(id -> reader.maps.putIfAbsent(id, MapInfo.unlisted(id)));
    MapScripts scripts = ScriptReader.read(database);
    return new Atlas(
        List.copyOf(reader.maps.values()),
        reader.byGroup,
        database.read("_Template_MapAccessGroup", reader::access),
        database.read(Tables.TRAVEL_MAP, row -> travelTarget(row, travel)),
        difficulties(database),
        scripts,
        info -> MapReader.read(info, install, scripts.props()));
  }

  private static Map<Integer, Difficulty> difficulties(Database database) {
    Function<Row, Integer> number = row -> row.integer("Id");
    String factors = "_Template_DifficultyFactors";
    Map<Integer, Double> coins =
        Columns.index(database, factors, number, row -> row.number("VCStackSize", 1));
    Map<Integer, Double> andermant =
        Columns.index(database, factors, number, row -> row.number("RCStackSize", 1));
    return Columns.index(
        database,
        "_Template_MapDifficulty",
        number,
        row ->
            new Difficulty(
                row.integer("MonsterLevelPlus"),
                Stream.of("Magic", "Rare", "Epic").map(row::number).toList(),
                row.has("Uncommon")
                    ? OptionalDouble.of(row.number("Uncommon"))
                    : OptionalDouble.empty(),
                coins.getOrDefault(number.apply(row), 1.0),
                andermant.getOrDefault(number.apply(row), 1.0)));
  }

  private static MapInfo.Area area(Row row) {
    return switch (key(row.text("AreaType"))) {
      case "hub" -> MapInfo.Area.HUB;
      case "closedpve" -> MapInfo.Area.DUNGEON;
      case "boss" -> MapInfo.Area.BOSS;
      default -> MapInfo.Area.OPEN;
    };
  }

  /** A map may have several rows. The first describes it, and each may add an access group. */
  private void addMap(Row row) {
    String id = row.text("MapTemplate");
    String group = row.text("AccessGroup");
    if (id.isEmpty()) {
      return;
    }
    MapInfo map =
        maps.computeIfAbsent(
            key(id),
            unused ->
                new MapInfo(
                    id,
                    area(row),
                    Math.max(1, row.integer("MapLevel")),
                    group,
                    row.text("MapType").equalsIgnoreCase("Heroic")));
    if (!group.isEmpty()) {
      byGroup.putIfAbsent(key(group), map);
    }
  }

  private Optional<MapAccess> access(Row row) {
    String group = key(row.text("AccessGroup"));
    return Optional.ofNullable(byGroup.getOrDefault(group, maps.get(group)))
        .flatMap(
            map ->
                Columns.id(row)
                    .map(id -> new MapAccess(id, map, Math.max(0, row.integer("Difficulty")))));
  }

  /** The other rows repeat an index, or their map has no travel stone. */
  private static Optional<TravelTarget> travelTarget(Row row, Numbering numbering) {
    return numbering.indexOf(row.rowid()).stream()
        .filter(
            bit ->
                bit < TravelTarget.BITS
                    && row.flag("IsLive", true)
                    && row.flag("HasTravelPoint", true))
        .mapToObj(bit -> new TravelTarget(row.text("Id"), (int) bit))
        .findFirst();
  }

  private static String key(String id) {
    return id.toLowerCase(Locale.ROOT);
  }
}
