package dsotool.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Programs that this project did not write, which {@code scripts/test} installs. */
public final class Judges {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private Judges() {}

  /** The path of a program on {@code PATH}. */
  public static String program(String name) {
    Optional<Path> found =
        Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    Project.require(found.isPresent(), name + " (scripts/test installs it)");
    return found.orElseThrow().toString();
  }

  /** A file that {@code scripts/test} puts under {@code judges/}. */
  public static Path installed(String relativePath) {
    Path file = Project.root().resolve("judges").resolve(relativePath);
    Project.require(Files.exists(file), "judges/" + relativePath + " (scripts/test installs it)");
    return file;
  }

  /** Runs a program to its end and returns its output. Any status but 0 fails the test. */
  public static String run(String... command) {
    try {
      Path out = Files.createTempFile("judge", ".out");
      Path err = Files.createTempFile("judge", ".err");
      Process process =
          new ProcessBuilder(command)
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      try {
        if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS) || process.exitValue() != 0) {
          throw new AssertionError(
              String.join(" ", command) + " failed:\n" + Files.readString(err));
        }
        return Files.readString(out);
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(e);
    }
  }
}
