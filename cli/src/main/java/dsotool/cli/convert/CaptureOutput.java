package dsotool.cli.convert;

import dsotool.captures.CaptureWriter;
import dsotool.captures.Payload;
import dsotool.captures.convert.PcapngWriter;
import dsotool.cli.io.CommandFailure;
import dsotool.files.OutputFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/** A new capture file, in the form that its name asks for. It exists only once it is committed. */
public final class CaptureOutput implements Consumer<Payload>, Closeable {
  private interface Sink {
    void write(Payload payload) throws IOException;
  }

  private final OutputFile file;
  private final Sink sink;
  private final Closeable writer;
  private long written;

  private CaptureOutput(OutputFile file, Sink sink, Closeable writer) {
    this.file = file;
    this.sink = sink;
    this.writer = writer;
  }

  public static CaptureOutput create(Path path) throws IOException {
    String name = path.toString().toLowerCase(Locale.ROOT);
    boolean packets = name.matches("(?s).*\\.pcapng(\\.gz)?");
    if (!packets && !name.matches("(?s).*\\.(jsonl|ndjson|json)(\\.gz)?")) {
      throw CommandFailure.badInput(path + " must end in .jsonl or .pcapng, with or without .gz.");
    }
    OutputFile file = OutputFile.whole(path);
    OutputStream bytes = CaptureWriter.compressedAs(path, file.withoutClose());
    if (packets) {
      PcapngWriter writer = new PcapngWriter(bytes);
      return new CaptureOutput(file, writer::write, writer);
    }
    CaptureWriter writer = new CaptureWriter(bytes);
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

  public void commit() throws IOException {
    writer.close();
    file.commit();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
