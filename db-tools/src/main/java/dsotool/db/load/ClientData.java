package dsotool.db.load;

import dsotool.db.GameData;
import dsotool.db.Progress;
import dsotool.db.install.ClientFile;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Install;
import dsotool.db.map.Atlas;
import dsotool.db.quest.QuestBook;
import dsotool.db.quest.QuestReader;
import dsotool.db.quest.Titles;
import dsotool.db.sample.SampleWorld;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Offset;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.template.Catalog;
import dsotool.db.template.Enchantment;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.Item;
import dsotool.db.template.Skill;
import dsotool.db.template.StatusEffect;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An open {@code static.db4}, with the maps that belong to it and the user's offsets. */
public final class ClientData implements AutoCloseable {
  private final Database database;
  private final Install install;
  private final List<Offset> offsets;
  private final String description;
  private final boolean sample;

  /** Where the locale files may be; null if there is no more than the install. */
  private final @Nullable Path folder;

  private ClientData(
      Database database,
      Install install,
      List<Offset> offsets,
      String location,
      @Nullable Path folder) {
    this.folder = folder;
    offsets.forEach(offset -> Tables.resolve(database, offset.table()));
    this.database = database;
    this.offsets = List.copyOf(offsets);
    this.sample = SampleWorld.isCopy(database);
    this.install = sample && install.mapIds().isEmpty() ? withSampleMaps(install) : install;
    this.description =
        location.isEmpty()
            ? "the built-in sample world"
            : (sample ? "the sample world at " : "the client data at ") + location;
  }

  /** The built-in sample world. */
  public static ClientData sample(List<Offset> offsets) {
    return open(SampleWorld.install(), offsets, "", null);
  }

  /** The rules of the built-in sample world. */
  public static GameData loadSample() {
    try (ClientData data = sample(List.of())) {
      return data.load();
    }
  }

  /** The data in a client's install or cache. */
  public static ClientData inFolder(Path folder, List<Offset> offsets, Progress progress) {
    return open(Install.inFolder(folder, progress), offsets, folder.toString(), folder);
  }

  /** The same, if the client has downloaded its database. */
  public static Optional<ClientData> ifInFolder(
      Path folder, List<Offset> offsets, Progress progress) {
    return Optional.of(Install.inFolder(folder, progress))
        .filter(install -> install.file(ClientPaths.DATABASE).isPresent())
        .map(install -> open(install, offsets, folder.toString(), folder));
  }

  /** The data in a database file. */
  public static ClientData inFile(Path file, List<Offset> offsets) {
    return open(Install.aroundDatabase(file), offsets, file.toString(), null);
  }

  /** The data among files that were found at a location. */
  public static ClientData open(Install install, List<Offset> offsets, String location) {
    return open(install, offsets, location, null);
  }

  private static ClientData open(
      Install install, List<Offset> offsets, String location, @Nullable Path folder) {
    Database database =
        install
            .file(ClientPaths.DATABASE)
            .orElseThrow(() -> install.lacksDatabase(location))
            .openDatabase();
    try {
      return new ClientData(database, install, offsets, location, folder);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Reads the rules into memory. They stay usable after this is closed. */
  public GameData load() {
    IndexedCatalog<Skill> skills = SkillReader.read(database, numbering(Tables.SKILL));
    Catalog<Enchantment> enchantments = EnchantmentReader.read(database);
    Catalog<Item> items = ItemReader.read(database, enchantments);
    IndexedCatalog<StatusEffect> effects = EffectReader.read(database, numbering(Tables.EFFECT));
    Atlas atlas = AtlasReader.read(database, numbering(Tables.TRAVEL_MAP), install);
    return new GameData(
        description,
        sample,
        skills,
        effects,
        MonsterReader.read(database, skills),
        ScalingReader.read(database),
        items,
        enchantments,
        SheetReader.read(database, effects),
        TalentReader.read(database, effects),
        WorkshopReader.read(database, items),
        MarketReader.read(database, items),
        quests(),
        SocialReader.read(database, items, atlas),
        new PlayerReader(database, this::numbering, skills, items).read(),
        PlayerReader.respawnCosts(database),
        atlas,
        new TerrainReader(atlas, install),
        Set.copyOf(
            database.read(
                "_Template_Events", row -> Optional.of(row.text("Id").toLowerCase(Locale.ROOT)))),
        database.oddities().list());
  }

  /** Empty without the client's quest file. */
  public QuestBook quests() {
    return new QuestBook(
        install
            .file(ClientPaths.QUESTS)
            .map(
                file ->
                    QuestReader.read(
                        file.read(),
                        problem -> database.oddities().add("The quest file: " + problem)))
            .orElse(List.of()),
        Columns.rows(
            database,
            "_Template_Chapter",
            (id, row) -> new QuestBook.Chapter(id, row.text("ActId"))));
  }

  /** {@code problem} hears of each locale file that cannot be read. */
  public Titles titles(String language, Progress progress, Consumer<String> problem) {
    Install texts = folder == null ? install : Install.questTextsIn(folder, language, progress);
    Titles titles = new Titles();
    texts
        .files()
        .forEach(
            (path, file) -> {
              if (path.startsWith(ClientPaths.texts(language))) {
                titles
                    .add(file.read())
                    .ifPresent(cause -> problem.accept(file.location() + ": " + cause));
              }
            });
    return titles;
  }

  public Database database() {
    return database;
  }

  public Install install() {
    return install;
  }

  public String description() {
    return description;
  }

  public Numbering numbering(String table) {
    return Numbering.of(database, table, offsets);
  }

  @Override
  public void close() {
    database.close();
  }

  /** So that the sample's database is a whole world even as a single file. */
  private static Install withSampleMaps(Install install) {
    Map<String, ClientFile> files = new HashMap<>(SampleWorld.install().files());
    files.putAll(install.files());
    return new Install(files, install.warnings());
  }
}
