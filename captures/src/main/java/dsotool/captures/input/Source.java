package dsotool.captures.input;

import static java.util.Objects.requireNonNull;

import dsotool.captures.CaptureException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** Where a capture's bytes come from: a file, a pipe, or a file that still grows. */
public final class Source {
  private final String name;
  private final @Nullable Path file;
  private final @Nullable IOSupplier<InputStream> arriving;
  private final BooleanSupplier stop;

  private Source(
      String name,
      @Nullable Path file,
      @Nullable IOSupplier<InputStream> arriving,
      BooleanSupplier stop) {
    this.name = name;
    this.file = file;
    this.arriving = arriving;
    this.stop = stop;
  }

  /** A file or a named pipe. A missing file is left for {@link #open} to complain of. */
  public static Source of(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path)
        ? new Source(path.toString(), null, () -> Files.newInputStream(path), () -> false)
        : copy(path.toString(), path);
  }

  /** A stream that stays its opener's to close. */
  public static Source pipe(String name, InputStream in) {
    return new Source(name, null, () -> CloseShieldInputStream.wrap(in), () -> false);
  }

  static Source copy(String name, Path file) {
    return new Source(name, file, null, () -> false);
  }

  /** The same, but at the end of a file it waits for more. */
  public Source followed() {
    Path path = file;
    return path == null ? this : new Source(name, path, () -> new GrowingFile(path), stop);
  }

  /** The same, but if it is live it also ends once {@code wish} is true. */
  public Source until(BooleanSupplier wish) {
    return new Source(name, file, arriving, wish);
  }

  /** Whether reading may have to wait for bytes that are yet to be written. */
  public boolean isLive() {
    return arriving != null;
  }

  /** What is on disk by now, and so can be read ahead. Empty for a pipe. */
  public Optional<Source> stored() {
    return Optional.ofNullable(file).map(path -> copy(name, path));
  }

  /** {@code waiting} is run, on the reader's thread, whenever a live source keeps it waiting. */
  InputStream open(Runnable waiting) throws IOException {
    if (file != null && Files.isDirectory(file)) {
      throw new CaptureException(name + " is a folder. Name a capture file.");
    }
    return arriving != null
        ? new LiveInput(arriving, waiting, stop)
        : Files.newInputStream(requireNonNull(file));
  }

  /** What errors call it. */
  @Override
  public String toString() {
    return name;
  }
}
