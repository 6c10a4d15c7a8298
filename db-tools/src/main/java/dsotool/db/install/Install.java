package dsotool.db.install;

import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The files of one client.
 *
 * @param files by their standard {@link ClientPaths}
 * @param warnings what was passed over in finding them
 */
public record Install(Map<String, ClientFile> files, List<String> warnings) {
  public Install {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
    warnings = List.copyOf(warnings);
  }

  /** Searches a client's install, its download cache, or a folder of extracted files. */
  public static Install inFolder(Path folder, Progress progress) {
    if (Files.isRegularFile(folder) && !Bundle.isNamedLikeOne(folder)) {
      throw new ClientDataException(
          folder + " is a file. Give --client a folder, or pass a database with --db.");
    }
    if (!Files.exists(folder)) {
      throw new ClientDataException(
          folder + ": no such folder. Give --client the client's install or its cache.");
    }
    return new FolderScan(Set.of("db", "maps", "navigation", "quests"), ClientPaths::standardize)
        .run(folder, progress);
  }

  /** The locale files of quests in one language. All languages together would be too many. */
  public static Install questTextsIn(Path folder, String language, Progress progress) {
    return new FolderScan(
            Set.of("language"), path -> ClientPaths.standardizeQuestText(path, language))
        .run(folder, progress);
  }

  /** A database file, with the maps beside it if it lies in an extracted client. */
  public static Install aroundDatabase(Path file) {
    if (Files.isDirectory(file) || Bundle.isNamedLikeOne(file)) {
      throw new ClientDataException(
          "'" + file + "' is not a database file. Pass a folder or a bundle with --client.");
    }
    if (!Files.isRegularFile(file)) {
      throw new ClientDataException(file + ": no such file. Give --db the client's static.db4.");
    }
    Map<String, ClientFile> files = new HashMap<>();
    Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
    for (String beside : List.of("maps", "navigation", "quests")) {
      if (folder.endsWith("db") && Files.isDirectory(folder.resolveSibling(beside))) {
        files.putAll(inFolder(folder.resolveSibling(beside), Progress.SILENT).files());
      }
    }
    files.put(ClientPaths.DATABASE, new LooseFile(file));
    return new Install(files, List.of());
  }

  public Optional<ClientFile> file(String standardPath) {
    return Optional.ofNullable(files.get(standardPath));
  }

  /** The error for a place with no database; a bundle that was skipped may be why. */
  public ClientDataException lacksDatabase(String location) {
    String skipped = warnings.isEmpty() ? "." : "; " + warnings.get(0);
    return new ClientDataException(
        "no static.db4 in "
            + location
            + skipped
            + " Give --client the folder that the client has downloaded its data into.");
  }

  /** The maps that have a file. */
  public List<String> mapIds() {
    return files.keySet().stream()
        .flatMap(path -> ClientPaths.mapIdOf(path).stream())
        .distinct()
        .toList();
  }
}
