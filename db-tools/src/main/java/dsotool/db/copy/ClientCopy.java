package dsotool.db.copy;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * One imported client, as its {@code client.properties} describes it.
 *
 * @param id tells two builds of one revision apart
 * @param finished false while its first import is under way or was interrupted
 * @param playable whether it has the program and every required bundle
 * @param missing how many files its {@code missing.txt} names
 */
public record ClientCopy(
    Path folder,
    String id,
    String revision,
    Instant imported,
    boolean finished,
    boolean playable,
    long files,
    long bytes,
    long missing) {
  private static final String MANIFEST = "client.properties";

  /** The folder that holds a data folder's copies. */
  public static Path homeIn(Path data) {
    return data.toAbsolutePath().normalize().resolve("clients");
  }

  /**
   * The one that commands use first. Revisions do not rise with time, so it is the last imported.
   */
  public static List<ClientCopy> allIn(Path data) {
    if (!Files.isDirectory(homeIn(data))) {
      return List.of();
    }
    try (Stream<Path> folders = Files.list(homeIn(data))) {
      return folders
          .flatMap(folder -> at(folder).stream())
          .sorted(
              Comparator.comparing(ClientCopy::finished)
                  .thenComparing(ClientCopy::playable)
                  .thenComparing(ClientCopy::imported)
                  .reversed())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Optional<ClientCopy> preferredIn(Path data) {
    return allIn(data).stream().filter(ClientCopy::finished).findFirst();
  }

  /** Empty if this folder holds no copy. */
  public static Optional<ClientCopy> at(Path folder) {
    try (InputStream in = Files.newInputStream(folder.resolve(MANIFEST))) {
      Properties facts = new Properties();
      facts.load(in);
      return Optional.of(
          new ClientCopy(
              folder,
              facts.getProperty("id", ""),
              facts.getProperty("revision", ""),
              Instant.parse(facts.getProperty("imported", "")),
              Boolean.parseBoolean(facts.getProperty("finished")),
              Boolean.parseBoolean(facts.getProperty("playable")),
              Long.parseLong(facts.getProperty("files", "")),
              Long.parseLong(facts.getProperty("bytes", "")),
              Long.parseLong(facts.getProperty("missing", ""))));
    } catch (IOException | DateTimeException | IllegalArgumentException none) {
      return Optional.empty();
    }
  }

  /** Where its program lies, and is started. */
  public Path programFolder() {
    return folder.resolve(Cache.PROGRAM_FOLDER);
  }

  public Path missingList() {
    return folder.resolve("missing.txt");
  }

  void save() throws IOException {
    Path partial = folder.resolve(MANIFEST + ".part");
    Files.write(
        partial,
        List.of(
            "id=" + id,
            "revision=" + revision,
            "imported=" + imported,
            "finished=" + finished,
            "playable=" + playable,
            "files=" + files,
            "bytes=" + bytes,
            "missing=" + missing));
    Files.move(partial, folder.resolve(MANIFEST), StandardCopyOption.ATOMIC_MOVE);
  }
}
