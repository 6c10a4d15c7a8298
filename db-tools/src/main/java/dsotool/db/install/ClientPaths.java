package dsotool.db.install;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The paths of the files that this tool needs, and the forms that they take in a cache. */
public final class ClientPaths {
  public static final String DATABASE = "export_win32/db/static.db4";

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

  private ClientPaths() {}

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
