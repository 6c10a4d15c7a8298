package dsotool.db.install;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.db.grammar.Tokens;
import java.io.IOException;
import java.io.InputStream;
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
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

  private static final String TABLE = "__toc";
  private static final String ROOT_KEY = "__root.txt";
  private static final int LARGEST_TABLE = 16 << 20;
  private static final Pattern CHECKSUM = Pattern.compile("(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])");

  /** A build has thousands of folders, and few of them hold anything that is needed. */
  private static final Pattern NEEDED_FOLDER =
      Pattern.compile("bundle|(?:^|[/_])(?:db|maps)(?:$|[/_])");

  private final Map<String, Path> downloadedTables = new HashMap<>();
  private final List<Path> plainTables = new ArrayList<>();
  private final Set<String> listed = new HashSet<>();
  private @Nullable Path rootKey;
  private FileTime rootKeyModified = FileTime.fromMillis(Long.MIN_VALUE);

  /** Takes note of a file, if it is one of the tables. */
  void offer(Path file, FileTime modified) {
    String name = nameOf(file);
    if (name.equals(ROOT_KEY) && modified.compareTo(rootKeyModified) > 0) {
      rootKey = file;
      rootKeyModified = modified;
    } else if (name.equals(TABLE)) {
      plainTables.add(file);
    } else if (name.contains(TABLE + ".")) {
      checksumIn(name).ifPresent(checksum -> downloadedTables.put(checksum, file));
    }
  }

  /**
   * Follows the root key to the main table, and that to each folder's. Call it after all offers.
   */
  void readTables() {
    Optional<Path> main =
        Optional.ofNullable(rootKey)
            .flatMap(key -> checksumIn(textOf(key)))
            .map(downloadedTables::get);
    if (main.isPresent()) {
      checksumsIn(main.get(), "d", NEEDED_FOLDER.asPredicate())
          .map(downloadedTables::get)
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
    Optional<String> checksum = checksumIn(name);
    if (name.endsWith(".unc")) {
      return Rank.UNPACKED;
    }
    if (checksum.isPresent()) {
      return listed.contains(checksum.get()) ? Rank.LISTED : Rank.UNKNOWN;
    }
    String path =
        file.toAbsolutePath().normalize().toString().replace('\\', '/').toLowerCase(Locale.ROOT);
    return path.contains("/dlcache/export_win32/") || Files.exists(file.resolveSibling(TABLE))
        ? Rank.LOADED
        : Rank.UNKNOWN;
  }

  private void list(Path table) {
    checksumsIn(table, "f", path -> true).forEach(listed::add);
  }

  /** A line of a table is {@code path|kind|checksum}. */
  private static Stream<String> checksumsIn(Path table, String kind, Predicate<String> wanted) {
    return textOf(table)
        .lines()
        .map(line -> Tokens.split(line, "|"))
        .filter(
            fields ->
                fields.size() >= 3 && fields.get(1).equals(kind) && wanted.test(fields.get(0)))
        .map(fields -> fields.get(2));
  }

  /** A table that cannot be read lists nothing, and the newest copy of each file counts. */
  private static String textOf(Path table) {
    try (InputStream stored = Files.newInputStream(table);
        InputStream in = Packing.open(stored, Files.size(table)).stream()) {
      return new String(in.readNBytes(LARGEST_TABLE), ISO_8859_1).toLowerCase(Locale.ROOT);
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static Optional<String> checksumIn(String text) {
    return CHECKSUM.matcher(text).results().map(MatchResult::group).findFirst();
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
