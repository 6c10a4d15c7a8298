package dsotool.db.install;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The paths of the files that this tool needs, and the forms that they take in a cache. */
public final class ClientPaths {
  public static final String DATABASE = "export_win32/db/static.db4";

  public static final String QUESTS = "export_win32/quests/quests.pbxml";

  private static final String MAPS = "export_win32/maps/";

  /** A download may carry its checksum, and a mark that it is packed or an unpacked copy. */
  private static final String DOWNLOAD = "(?:\\._?[0-9a-f]{32})?(?:\\.nz)?(?:\\.unc)?$";

  /** A file that was fetched singly lies flat, with underscores for slashes. */
  private static final Pattern DATABASE_FORMS =
      Pattern.compile("(?:^|/|export_win32_db_)static\\.db4" + DOWNLOAD);

  private static final Pattern MAP_FORMS =
      Pattern.compile(
          "(?:(?:^|/)maps/|export_win32_maps_)([a-z0-9_-]{1,128}\\.(?:db4|map|mvr))" + DOWNLOAD);

  private static final Pattern MESH_FORMS =
      Pattern.compile(
          "(?:(?:^|/)navigation/|export_win32_navigation_)([a-z0-9_-]{1,128})[/_]\\1\\.tok"
              + DOWNLOAD);

  private static final Pattern QUEST_FORMS =
      Pattern.compile("(?:^|/|export_win32_quests_)quests\\.pbxml" + DOWNLOAD);

  /** That the texts of quests are in files with this word in their names is a guess. */
  private static final Pattern QUEST_TEXT_FORMS =
      Pattern.compile(
          "(?:(?:^|/)language/|export_win32_language_)([a-z]{2}(?:[_-][a-z]{2})??)[/_]([a-z0-9_.-]{0,64}?quest[a-z0-9_.-]{0,128}?\\.xml)"
              + DOWNLOAD);

  private ClientPaths() {}

  public static String texts(String language) {
    return "export_win32/language/" + language.toLowerCase(Locale.ROOT) + "/";
  }

  /** As {@link #standardize}, for the locale files of quests, which no server needs. */
  public static Optional<String> standardizeQuestText(String path, String language) {
    return QUEST_TEXT_FORMS
        .matcher(path.replace('\\', '/').toLowerCase(Locale.ROOT))
        .results()
        .filter(text -> text.group(1).equalsIgnoreCase(language))
        .map(text -> texts(text.group(1)) + text.group(2))
        .findFirst();
  }

  public static String mapMesh(String mapId) {
    return "export_win32/navigation/%1$s/%1$s.tok".formatted(mapId.toLowerCase(Locale.ROOT));
  }

  public static String mapDatabase(String mapId) {
    return MAPS + mapId.toLowerCase(Locale.ROOT) + ".db4";
  }

  public static String mapHeader(String mapId) {
    return MAPS + mapId.toLowerCase(Locale.ROOT) + ".map";
  }

  public static String mapVariants(String mapId) {
    return MAPS + mapId.toLowerCase(Locale.ROOT) + ".mvr";
  }

  /** The map that a standard path belongs to. */
  static Optional<String> mapIdOf(String path) {
    return path.startsWith(MAPS)
        ? Optional.of(path.substring(MAPS.length(), path.lastIndexOf('.')))
        : Optional.empty();
  }

  /**
   * The standard path of a needed file. It is built here, not copied from the input, so no name in
   * a bundle can lead out of a folder.
   */
  public static Optional<String> standardize(String path) {
    String plain = path.replace('\\', '/').toLowerCase(Locale.ROOT);
    if (plain.contains(".pbxml")) {
      return QUEST_FORMS.matcher(plain).find() ? Optional.of(QUESTS) : Optional.empty();
    }
    if (plain.contains(".tok")) {
      return MESH_FORMS.matcher(plain).results().map(mesh -> mapMesh(mesh.group(1))).findFirst();
    }
    if (!plain.contains(".db4") && !plain.contains(".map") && !plain.contains(".mvr")) {
      return Optional.empty();
    }
    Matcher map = MAP_FORMS.matcher(plain);
    if (map.find()) {
      return Optional.of(MAPS + map.group(1));
    }
    return DATABASE_FORMS.matcher(plain).find() ? Optional.of(DATABASE) : Optional.empty();
  }
}
