package dsotool.cli.convert;

import dsotool.captures.CaptureWriter;
import dsotool.captures.Payload;
import dsotool.captures.PrivateFiles;
import dsotool.captures.convert.PcapngWriter;
import dsotool.cli.io.CommandFailure;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;

/**
 * A new capture file, in the form that its name asks for. Unless it is kept, closing removes it.
 */
public final class CaptureOutput implements Consumer<Payload>, Closeable {
  private interface Sink {
    void write(Payload payload) throws IOException;
  }

  private final Path file;
  private final Sink sink;
  private final Closeable writer;
  private long written;
  private boolean kept;

  private CaptureOutput(Path file, Sink sink, Closeable writer) {
    this.file = file;
    this.sink = sink;
    this.writer = writer;
  }

  public static CaptureOutput create(Path file) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.matches("(?s).*\\.(jsonl|ndjson|json)(\\.gz)?")) {
      CaptureWriter writer = new CaptureWriter(file);
      return new CaptureOutput(file, writer::write, writer);
    }
    if (!name.matches("(?s).*\\.pcapng(\\.gz)?")) {
      throw CommandFailure.badInput(file + " must end in .jsonl or .pcapng, with or without .gz.");
    }
    OutputStream bytes = PrivateFiles.create(file);
    PcapngWriter writer =
        new PcapngWriter(name.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes);
    return new CaptureOutput(file, writer::write, writer);
  }

  @Override
  public void accept(Payload payload) {
    try {
      sink.write(payload);
      written++;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long written() {
    return written;
  }

  /** Says that the file is whole. */
  public void keep() {
    kept = true;
  }

  @Override
  public void close() throws IOException {
    boolean whole = false;
    try {
      writer.close();
      whole = kept;
    } finally {
      if (!whole && Files.isRegularFile(file)) {
        Files.delete(file);
      }
    }
  }
}
