package dsotool.db.sample;

import dsotool.db.install.ClientFile;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Install;
import dsotool.db.map.MapHeader;
import dsotool.db.map.Point;
import dsotool.db.sqlite.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The sample world as the files of a client. They are built in memory when they are read. */
public final class SampleWorld {
  /** Marks the database and its copies: "DSOS" in the header's application id. */
  private static final int APPLICATION_ID = 0x44534F53;

  private static final Map<String, Point> MAP_ORIGINS =
      Map.of(
          "s01_mossy_hollow",
          new Point(-12.5f, 1.5f, 30.25f),
          "s02_lantern_hub",
          new Point(40, -2, -18.5f),
          "s03_root_cellar",
          new Point(-100.25f, -8, 60),
          "s04_deep_roots",
          new Point(8, -30, 210.5f),
          "s05_old_mill",
          new Point(30.5f, -1, 2),
          "s06_start_burrow",
          new Point(4, 0, -7.5f),
          "s07_walled_garden",
          new Point(-6.25f, 2, 11),
          "s08_duel_ring",
          new Point(2, 0, 3.5f));

  /** Only this one has a file of variants, as many real maps have none. */
  private static final String MAP_WITH_VARIANTS = "s03_root_cellar";

  private SampleWorld() {}

  public static Install install() {
    Map<String, ClientFile> files = new HashMap<>();
    files.put(ClientPaths.DATABASE, new Generated("the sample database", SampleWorld::database));
    MAP_ORIGINS.forEach(
        (id, origin) -> {
          files.put(
              ClientPaths.mapDatabase(id),
              new Generated("the sample map " + id, () -> SqlScripts.build(0, "map-schema", id)));
          files.put(
              ClientPaths.mapHeader(id),
              new Generated("the sample map " + id, () -> MapHeader.withOrigin(origin)));
        });
    files.put(
        ClientPaths.mapVariants(MAP_WITH_VARIANTS),
        new Generated(
            "the sample map " + MAP_WITH_VARIANTS,
            () -> SqlScripts.resource(MAP_WITH_VARIANTS + ".mvr")));
    files.put(
        ClientPaths.QUESTS,
        new Generated(
            "the sample's quests", () -> QuestPacker.pack(SqlScripts.resource("quests.xml"))));
    files.put(
        ClientPaths.texts("en") + "quest.sample.xml",
        new Generated("the sample's titles", () -> SqlScripts.resource("quest-titles.xml")));
    SampleMeshes.BY_MAP.forEach(
        (id, mesh) ->
            files.put(
                ClientPaths.mapMesh(id),
                new Generated("the sample map " + id, () -> mesh.get().toFile())));
    return new Install(files, List.of());
  }

  /** With another quest file. */
  public static Install withQuests(byte[] pack) {
    Map<String, ClientFile> files = new HashMap<>(install().files());
    files.put(ClientPaths.QUESTS, new Generated("the given quests", pack::clone));
    return new Install(files, List.of());
  }

  public static boolean isCopy(Database database) {
    return database.applicationId() == APPLICATION_ID;
  }

  private static byte[] database() {
    return SqlScripts.build(
        APPLICATION_ID,
        "players",
        "skills",
        "effects",
        "monsters",
        "items",
        "sheet",
        "talents",
        "crafting",
        "maps",
        "story",
        "shops",
        "social");
  }

  private record Generated(String location, Supplier<byte[]> contents) implements ClientFile {
    @Override
    public byte[] read() {
      return contents.get();
    }
  }
}
