package dsotool.db.copy;

import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.install.AssetTable;
import dsotool.db.install.Bundle;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lies in a client's cache, sorted by its form. Nothing here changes it. */
final class Cache {
  static final String PROGRAM_FOLDER = "dlcache";
  static final List<String> PROGRAMS = List.of("dro_client64.exe", "dro_client.exe");

  private static final int DEEPEST = 24;
  private static final int MOST_FILES = 500_000;
  private static final String TREE = "export_win32/";
  private static final Pattern DOWNLOAD = Pattern.compile("(.+)\\._?([0-9a-f]{32})(?:\\.nz)?");
  private static final Pattern FLAT =
      Pattern.compile("(?:global_)?(?:export_win32|bundles)_.*|.*\\.(?:unc|nbi)");

  /** A file that was fetched whole. {@code name} is without its checksum, if it has one. */
  record Download(Path file, String name, @Nullable String checksum) {
    boolean isBundle() {
      return Bundle.isNamedLikeOne(file);
    }
  }

  final List<Download> downloads = new ArrayList<>();

  /** The files that the client loads, by their paths below {@code dlcache}. */
  final Map<String, Path> tree = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The program and all that lies with it, likewise. */
  final Map<String, Path> programFiles = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final Path programFolder;
  private final List<Path> rootKeys = new ArrayList<>();

  Cache(Path named) throws IOException {
    if (!Files.isDirectory(named)) {
      throw new ClientDataException(
          named + " is not a folder. Name the client's cache, which holds dlcache.");
    }
    Path folder = named.toRealPath();
    programFolder =
        Files.isDirectory(folder.resolve(PROGRAM_FOLDER)) ? folder.resolve(PROGRAM_FOLDER) : folder;
    scan(folder, DEEPEST);
    if (folder.endsWith(PROGRAM_FOLDER)) {
      scan(requireNonNull(folder.getParent()), 1);
    }
    if (program().isEmpty()) {
      // Then nothing says that they are the client's.
      programFiles.clear();
    }
  }

  Optional<Path> program() {
    return PROGRAMS.stream().map(programFiles::get).filter(Objects::nonNull).findFirst();
  }

  /** The one that was written last. */
  Optional<Path> rootKey() {
    return rootKeys.stream().max(Comparator.comparingLong(file -> file.toFile().lastModified()));
  }

  private void scan(Path folder, int depth) throws IOException {
    List<Path> files;
    try (Stream<Path> found =
        Files.find(
            folder, depth, (file, kind) -> kind.isRegularFile(), FileVisitOption.FOLLOW_LINKS)) {
      files = found.limit(MOST_FILES + 1L).sorted().toList();
    }
    if (files.size() > MOST_FILES) {
      throw new ClientDataException(
          folder + " holds too many files to be a client. Name the client's own folder.");
    }
    files.forEach(this::take);
  }

  private void take(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    String path = programFolder.relativize(file).toString().replace('\\', '/');
    Matcher download = DOWNLOAD.matcher(name);
    if (name.equals(AssetTable.ROOT_KEY)) {
      rootKeys.add(file);
    } else if (name.endsWith(".unc")) {
      // An unpacked copy may be stale, and nothing can tell.
      return;
    } else if (download.matches()) {
      downloads.add(new Download(file, download.group(1), download.group(2)));
    } else if (path.toLowerCase(Locale.ROOT).startsWith(TREE)) {
      tree.put(path, file);
    } else if (Bundle.isNamedLikeOne(file) || FLAT.matcher(name).matches()) {
      downloads.add(new Download(file, name, null));
    } else if (file.startsWith(programFolder)) {
      programFiles.put(path, file);
    }
  }
}
