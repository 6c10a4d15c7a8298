package dsotool.emulator.store;

import dsotool.files.OutputFile;
import dsotool.net.Loop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a copy of the store for each of the latest days on which it was served. */
public final class DailyBackups {
  public static final int USUAL_DAYS = 7;

  private static final Logger LOG = LoggerFactory.getLogger(DailyBackups.class);
  private static final Duration CHECK = Duration.ofMinutes(10);
  private static final Pattern NAME = Pattern.compile("dso-tool-\\d{4}-\\d\\d-\\d\\d\\.db");

  private final Store store;
  private final Path folder;
  private final int days;
  private final InstantSource calendar;

  public DailyBackups(Store store, int days, InstantSource calendar) {
    this.store = store;
    this.days = days;
    this.calendar = calendar;
    folder = store.file().resolveSibling("backups");
  }

  /** Makes today's copy now if it is missing, and each later day's soon after midnight, UTC. */
  public void follow(Loop loop, Executor worker) {
    worker.execute(
        () -> {
          catchUp();
          loop.execute(() -> loop.scheduler().after(CHECK, () -> follow(loop, worker)));
        });
  }

  public Optional<Path> latest() {
    return copies().stream().findFirst();
  }

  private void catchUp() {
    Path today =
        folder.resolve(
            "dso-tool-" + LocalDate.ofInstant(calendar.instant(), ZoneOffset.UTC) + ".db");
    try {
      if (!OutputFile.isTaken(today)) {
        Files.createDirectories(folder);
        store.copyTo(today);
      }
      // After a clock has been set back, today's is not the one with the latest date.
      for (Path old :
          copies().stream().filter(copy -> !copy.equals(today)).skip(days - 1L).toList()) {
        Files.deleteIfExists(old);
      }
    } catch (IOException e) {
      // Another process on this store may have been quicker.
      if (!Files.isRegularFile(today)) {
        LOG.error("today's backup could not be made in {}: {}", folder, e.getMessage());
      }
    }
  }

  /** The latest first. */
  private List<Path> copies() {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> NAME.matcher(String.valueOf(file.getFileName())).matches())
          .sorted(Comparator.reverseOrder())
          .toList();
    } catch (IOException none) {
      return List.of();
    }
  }
}
