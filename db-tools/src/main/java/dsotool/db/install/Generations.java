package dsotool.db.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says which copy of a file the client uses. A cache holds several builds at once, and a map of the
 * wrong one has other Guids, so that its NPCs and exits cannot be clicked.
 */
final class Generations {
  /** The least trusted first. */
  enum Rank {
    /** An unpacked copy, which may be stale. */
    UNPACKED,
    UNKNOWN,
    /** A download whose checksum the current tables list. */
    LISTED,
    /** A file in the tree that the client loads. */
    LOADED
  }

  /** A build has thousands of folders, and few of them hold anything that is needed. */
  private static final Pattern NEEDED_FOLDER =
      Pattern.compile(
          "bundle|(?:^|[/_])(?:db|maps|navigation)(?:$|[/_])", Pattern.CASE_INSENSITIVE);

  private final Map<String, Path> downloadedTables = new HashMap<>();
  private final List<Path> plainTables = new ArrayList<>();
  private final Set<String> listed = new HashSet<>();
  private @Nullable Path rootKey;
  private FileTime rootKeyModified = FileTime.fromMillis(Long.MIN_VALUE);

  /** Takes note of a file, if it is one of the tables. */
  void offer(Path file, FileTime modified) {
    String name = nameOf(file);
    if (name.equals(AssetTable.ROOT_KEY) && modified.compareTo(rootKeyModified) > 0) {
      rootKey = file;
      rootKeyModified = modified;
    } else if (name.equals(AssetTable.NAME)) {
      plainTables.add(file);
    } else if (name.contains(AssetTable.NAME + ".")) {
      AssetTable.checksumIn(name).ifPresent(checksum -> downloadedTables.put(checksum, file));
    }
  }

  /**
   * Follows the root key to the main table, and that to each folder's. Call it after all offers.
   */
  void readTables() {
    Optional<Path> main =
        Optional.ofNullable(rootKey).flatMap(AssetTable::readKey).map(downloadedTables::get);
    if (main.isPresent()) {
      AssetTable.read(main.get()).stream()
          .filter(line -> line.isFolder() && NEEDED_FOLDER.matcher(line.path()).find())
          .map(line -> downloadedTables.get(line.checksum()))
          .filter(Objects::nonNull)
          .forEach(this::list);
    } else {
      plainTables.stream()
          .filter(
              table ->
                  NEEDED_FOLDER.matcher(nameOf(table.resolveSibling("").toAbsolutePath())).find())
          .forEach(this::list);
    }
  }

  Rank rankOf(Path file) {
    String name = nameOf(file);
    Optional<String> checksum = AssetTable.checksumIn(name);
    if (name.endsWith(".unc")) {
      return Rank.UNPACKED;
    }
    if (checksum.isPresent()) {
      return listed.contains(checksum.get()) ? Rank.LISTED : Rank.UNKNOWN;
    }
    String path =
        file.toAbsolutePath().normalize().toString().replace('\\', '/').toLowerCase(Locale.ROOT);
    return path.contains("/dlcache/export_win32/")
            || Files.exists(file.resolveSibling(AssetTable.NAME))
        ? Rank.LOADED
        : Rank.UNKNOWN;
  }

  private void list(Path table) {
    AssetTable.read(table).stream()
        .filter(line -> !line.isFolder())
        .forEach(line -> listed.add(line.checksum()));
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
