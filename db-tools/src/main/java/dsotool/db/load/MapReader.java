package dsotool.db.load;

import dsotool.db.install.ClientFile;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Install;
import dsotool.db.map.EventSet;
import dsotool.db.map.GameMap;
import dsotool.db.map.Gated;
import dsotool.db.map.Guid;
import dsotool.db.map.MapContents;
import dsotool.db.map.MapHeader;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placed;
import dsotool.db.map.Placement;
import dsotool.db.map.Point;
import dsotool.db.map.Prop;
import dsotool.db.map.PropKind;
import dsotool.db.map.SpawnArea;
import dsotool.db.map.Variants;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads one map's files. */
final class MapReader {
  private static final int ALWAYS_PRESENT = -1;

  private MapReader() {}

  static MapContents read(MapInfo info, Install install, Catalog<PropKind> kinds) {
    Optional<Point> origin =
        install
            .file(ClientPaths.mapHeader(info.id()))
            .flatMap(file -> MapHeader.origin(file.read()));
    Optional<ClientFile> file = install.file(ClientPaths.mapDatabase(info.id()));
    if (file.isEmpty()) {
      return MapContents.withoutDatabase(origin);
    }
    try (Database database = file.get().openDatabase()) {
      return new MapContents(
          true,
          origin,
          Columns.index(
              database,
              "_Instance_EventSets",
              row -> row.integer("Id"),
              row -> EventSet.parse(row.text("EventFlags"))),
          Set.copyOf(database.read("_Instance_Events", Columns::id)),
          install
              .file(ClientPaths.mapVariants(info.id()))
              .flatMap(variants -> Variants.parse(variants.read())),
          Stream.concat(
                  placed(database, "_Instance_Entry", MapReader::entry).stream(),
                  placed(database, "_Instance_TravelPoint", MapReader::travelPoint).stream())
              .toList(),
          placed(database, "_Instance_InteractExit", MapReader::exit),
          placed(database, "_Instance_NPC", MapReader::npc),
          placed(database, "_Instance_SpawnPoint", MapReader::spawnPoint),
          placed(database, "_Instance_SpawnArea", MapReader::spawnArea),
          props(database, kinds),
          placed(database, "_Instance_TriggerVolume", MapReader::trigger));
    }
  }

  /** The client rejects a whole list of props for one template that it does not know. */
  private static List<Gated<Prop>> props(Database database, Catalog<PropKind> kinds) {
    List<Gated<Prop>> props =
        new ArrayList<>(
            placedIf(
                database,
                "_Instance_StateObject",
                (row, at) ->
                    kinds
                        .find(row.text("Id"))
                        .map(
                            kind ->
                                new Prop(
                                    row.text("_ID"),
                                    Guid.of(row.blob("Guid")),
                                    ScriptReader.prop(kind.id(), row, kind),
                                    0,
                                    at))));
    props.addAll(
        placedIf(
            database,
            "_Instance_StateObjectSpawnPoint",
            (row, at) ->
                kinds
                    .find(row.text("StateObjectId"))
                    .map(kind -> row.flag("SpawnImmediately", true) ? kind : kind.onlyForQuests())
                    .map(
                        kind ->
                            new Prop(
                                row.text("_ID"), Guid.NONE, kind, row.number("RespawnTime"), at))));
    return List.copyOf(props);
  }

  private static GameMap.Trigger trigger(Row row, Placement at) {
    return new GameMap.Trigger(
        Stream.of("_ID", "Id", "TriggeredEventId")
            .map(row::text)
            .filter(name -> !name.isEmpty())
            .toList(),
        at);
  }

  private static <T extends Placed> List<Gated<T>> placed(
      Database database, String table, BiFunction<Row, Placement, T> reader) {
    return placedIf(database, table, reader.andThen(Optional::of));
  }

  private static <T extends Placed> List<Gated<T>> placedIf(
      Database database, String table, BiFunction<Row, Placement, Optional<T>> reader) {
    return database.read(
        table,
        row ->
            Placement.parse(row.blob("Transform"))
                .flatMap(at -> reader.apply(row, at))
                .map(
                    object ->
                        new Gated<>(
                            object,
                            (int) row.number("EventSetRow", ALWAYS_PRESENT),
                            row.integer("ParentNodeIndex"))));
  }

  private static GameMap.Entry entry(Row row, Placement at) {
    return new GameMap.Entry(
        Stream.concat(
                Stream.of(row.text("Name"), row.text("Id"), row.text("_ID")),
                Stream.of(row.text("OwnerTeam"))
                    .filter(team -> !team.isEmpty())
                    .map(team -> GameMap.Entry.ofTeam(team, row.text("EntryType"))))
            .toList(),
        row.text("EntryType").equalsIgnoreCase("Respawn"),
        at);
  }

  private static GameMap.Entry travelPoint(Row row, Placement at) {
    return new GameMap.Entry(List.of(GameMap.TRAVEL_POINT), false, at);
  }

  private static GameMap.Exit exit(Row row, Placement at) {
    return new GameMap.Exit(
        Guid.of(row.blob("Guid")),
        row.text("Id"),
        firstOf(row, "Name", "Id"),
        row.text("ExitURL"),
        row.text("EntryName"),
        !row.has("State") || row.text("State").equalsIgnoreCase("active"),
        row.integer("ParentNodeIndex") != 0,
        row.number("PickingRange"),
        at);
  }

  private static GameMap.Npc npc(Row row, Placement at) {
    return new GameMap.Npc(
        Guid.of(row.blob("Guid")), row.text("Id"), row.text("ShopId"), row.text("Profession"), at);
  }

  private static GameMap.SpawnPoint spawnPoint(Row row, Placement at) {
    return new GameMap.SpawnPoint(
        row.text("_ID"),
        firstOf(row, "NpcId", "_ID"),
        row.text("Rank"),
        row.flag("AlliedToPlayer"),
        at);
  }

  private static SpawnArea spawnArea(Row row, Placement at) {
    return new SpawnArea(
        row.text("SpawnListId"),
        row.number("SpawnPerMeter"),
        row.integer("Priority"),
        row.number("RespawnTime"),
        row.integer("MinChampionSpawn"),
        row.integer("MaxChampionSpawn"),
        at);
  }

  private static String firstOf(Row row, String column, String otherwise) {
    return row.text(row.text(column).isEmpty() ? otherwise : column);
  }
}
