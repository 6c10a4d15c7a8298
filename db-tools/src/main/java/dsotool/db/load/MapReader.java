package dsotool.db.load;

import dsotool.db.install.ClientFile;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Install;
import dsotool.db.map.GameMap;
import dsotool.db.map.Guid;
import dsotool.db.map.MapHeader;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placement;
import dsotool.db.map.Point;
import dsotool.db.map.SpawnArea;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads one map's two files. */
final class MapReader {
  private static final int ALWAYS_PRESENT = -1;

  private MapReader() {}

  static GameMap read(MapInfo info, Install install) {
    Optional<Point> origin =
        install
            .file(ClientPaths.mapHeader(info.id()))
            .flatMap(file -> MapHeader.origin(file.read()));
    Optional<ClientFile> file = install.file(ClientPaths.mapDatabase(info.id()));
    if (file.isEmpty()) {
      return GameMap.empty(info, origin);
    }
    try (Database database = file.get().openDatabase()) {
      return new GameMap(
          info,
          origin,
          placed(database, "_Instance_Entry", MapReader::entry),
          placed(database, "_Instance_InteractExit", MapReader::exit),
          placed(database, "_Instance_NPC", MapReader::npc),
          placed(database, "_Instance_SpawnPoint", MapReader::spawnPoint),
          placed(database, "_Instance_SpawnArea", MapReader::spawnArea));
    }
  }

  private static <T> List<T> placed(
      Database database, String table, BiFunction<Row, Placement, T> reader) {
    return database.read(
        table,
        row ->
            Placement.parse(row.blob("Transform"))
                .filter(at -> row.number("EventSetRow", ALWAYS_PRESENT) < 0)
                .map(at -> reader.apply(row, at)));
  }

  private static GameMap.Entry entry(Row row, Placement at) {
    return new GameMap.Entry(
        row.text("Id"),
        row.text("Name"),
        row.text("EntryType").equalsIgnoreCase("Respawnpoint"),
        at);
  }

  private static GameMap.Exit exit(Row row, Placement at) {
    return new GameMap.Exit(
        Guid.of(row.blob("Guid")),
        row.text("Id"),
        row.text("Name"),
        row.text("ExitURL"),
        row.text("EntryName"),
        row.number("PickingRange"),
        at);
  }

  private static GameMap.Npc npc(Row row, Placement at) {
    return new GameMap.Npc(Guid.of(row.blob("Guid")), row.text("Id"), at);
  }

  private static GameMap.SpawnPoint spawnPoint(Row row, Placement at) {
    return new GameMap.SpawnPoint(row.text("NpcId"), row.flag("AlliedToPlayer"), at);
  }

  private static SpawnArea spawnArea(Row row, Placement at) {
    return new SpawnArea(
        row.text("SpawnListId"), row.number("SpawnPerMeter"), row.number("RespawnTime"), at);
  }
}
