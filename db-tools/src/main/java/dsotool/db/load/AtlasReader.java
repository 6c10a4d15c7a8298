package dsotool.db.load;

import dsotool.db.install.Install;
import dsotool.db.map.Atlas;
import dsotool.db.map.MapInfo;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/** Lists the maps that the database names or that have a file. */
final class AtlasReader {
  private AtlasReader() {}

  static Atlas read(Database database, Numbering travel, Install install) {
    Map<String, OptionalInt> travelBits =
        Columns.index(
            database,
            Tables.TRAVEL_MAP,
            row -> key(row.text("Id")),
            row -> travel.indexOf(row.rowid()).stream().mapToInt(bit -> (int) bit).findFirst());
    Map<String, MapInfo> maps =
        new LinkedHashMap<>(
            Columns.index(
                database,
                Tables.MAP,
                row -> key(row.text("MapTemplate")),
                row -> info(row, travelBits)));
    maps.remove("");
    install.mapIds().forEach(id -> maps.putIfAbsent(id, MapInfo.unlisted(id)));
    return new Atlas(List.copyOf(maps.values()), info -> MapReader.read(info, install));
  }

  private static MapInfo info(Row row, Map<String, OptionalInt> travelBits) {
    String id = row.text("MapTemplate");
    return new MapInfo(
        id,
        row.text("AreaType").equalsIgnoreCase("Hub"),
        Math.max(1, row.integer("MapLevel")),
        travelBits.getOrDefault(key(id), OptionalInt.empty()));
  }

  private static String key(String id) {
    return id.toLowerCase(Locale.ROOT);
  }
}
