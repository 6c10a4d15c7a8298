package dsotool.captures.input;

import dsotool.captures.CaptureException;
import dsotool.files.OutputFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;

/** A source that can be read twice. A pipe is copied to a file that only its owner can read. */
public final class SavedSource implements Closeable {
  private static final long MAX_BYTES = 8L << 30;

  private final Source source;
  private final @Nullable Path copy;

  private SavedSource(Source source, @Nullable Path copy) {
    this.source = source;
    this.copy = copy;
  }

  /** Returns when the source has ended. */
  public static SavedSource of(Source source) throws IOException {
    if (!source.isLive()) {
      return new SavedSource(source, null);
    }
    Path copy = Files.createTempFile("dso-tool", ".input");
    copy.toFile().deleteOnExit();
    try {
      save(source, copy);
    } catch (IOException | RuntimeException e) {
      Files.delete(copy);
      throw e;
    }
    return new SavedSource(Source.copy(source.toString(), copy), copy);
  }

  public Source source() {
    return source;
  }

  @Override
  public void close() throws IOException {
    if (copy != null) {
      Files.delete(copy);
    }
  }

  /** It is parsed on the way, so that what is no capture is refused before it fills the disk. */
  private static void save(Source source, Path copy) throws IOException {
    try (InputStream in = source.open(() -> {});
        OutputStream out = OutputFile.growing(copy)) {
      InputStream limited =
          BoundedInputStream.builder()
              .setInputStream(new TeeInputStream(in, out))
              .setMaxCount(MAX_BYTES)
              .get();
      CaptureReader.read(
          source.toString(), limited, payload -> {}, line -> {}, trace -> {}, damage -> {});
    }
    if (Files.size(copy) >= MAX_BYTES) {
      throw new CaptureException(
          source + " is over the limit of 8 GiB for a pipe. Save it as a file first.");
    }
  }
}
