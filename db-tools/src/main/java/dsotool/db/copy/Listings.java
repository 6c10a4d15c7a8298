package dsotool.db.copy;

import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.install.AssetTable;
import dsotool.db.install.Md5;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a cache's tables say that its current generation consists of. Paths ignore case. */
final class Listings {
  private static final int MOST_LINES = 1_000_000;

  /** Each file's checksum, by the tables that the root key leads to. */
  final Map<String, String> current = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The same by the plain tables of the tree, which may be older. */
  final Map<String, String> ofTree = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The tables behind {@link #current}, by their folders. */
  final Map<String, Cache.Download> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final Set<String> folders = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Cache.Download> downloads = new HashMap<>();
  private final @Nullable String key;

  Listings(Cache cache) throws IOException {
    for (Cache.Download each : cache.downloads) {
      Optional.ofNullable(each.checksum()).ifPresent(checksum -> downloads.put(checksum, each));
    }
    key = cache.rootKey().flatMap(AssetTable::readKey).filter(downloads::containsKey).orElse(null);
    for (AssetTable.Line line : key == null ? List.<AssetTable.Line>of() : checked(key)) {
      String folder = AssetPaths.plain(line.path());
      Cache.Download table = downloads.get(line.checksum());
      if (!line.isFolder()) {
        add(current, "", List.of(line));
      } else if (folders.add(folder) && table != null) {
        tables.put(folder, table);
        add(current, folder, checked(line.checksum()));
      }
    }
    cache.tree.forEach(
        (path, file) -> {
          if (file.endsWith(AssetTable.NAME)) {
            add(ofTree, AssetPaths.folderOf(path), AssetTable.read(file));
          }
        });
  }

  /** The key of the build, if its main table is there. */
  Optional<String> key() {
    return Optional.ofNullable(key);
  }

  /** Whether the current tables say what the folder of this file holds. */
  boolean decide(String path) {
    return tables.containsKey(AssetPaths.folderOf(path));
  }

  private List<AssetTable.Line> checked(String checksum) throws IOException {
    Path table = requireNonNull(downloads.get(checksum)).file();
    if (!Md5.of(table).equals(checksum)) {
      throw CacheCheck.damaged(List.of(table + " (its MD5 is wrong)"));
    }
    return AssetTable.read(table);
  }

  /** Whether a folder's table gives bare names or whole paths is unknown, so both are read. */
  private static void add(Map<String, String> listing, String folder, List<AssetTable.Line> lines) {
    for (AssetTable.Line line : lines) {
      String path = AssetPaths.plain(line.path());
      if (!line.isFolder()) {
        listing.put(path.contains("/") ? path : AssetPaths.in(folder, path), line.checksum());
      }
    }
    if (listing.size() > MOST_LINES) {
      throw new ClientDataException(
          "the cache's tables list more than "
              + MOST_LINES
              + " files. Name the client's own folder.");
    }
  }
}
