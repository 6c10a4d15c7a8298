package dsotool.captures;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dsotool.files.OutputFile;
import dsotool.protocol.Side;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** Writes a capture in JSON Lines. What was flushed survives a crash. */
public final class CaptureWriter implements Closeable, Flushable {
  public static final int FORMAT_VERSION = 1;

  private final JsonGenerator json;
  private long frames;

  /** Starts a recording, gzipped if its name ends in .gz. */
  public static CaptureWriter record(Path file) throws IOException {
    return new CaptureWriter(compressedAs(file, OutputFile.growing(file)));
  }

  /** Gzips what is written if the file's name asks for that. */
  public static OutputStream compressedAs(Path file, OutputStream out) throws IOException {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")
        ? new GZIPOutputStream(out, /* syncFlush= */ true)
        : out;
  }

  public CaptureWriter(OutputStream out) throws IOException {
    json = new JsonFactory().setRootValueSeparator(null).createGenerator(out);
  }

  public void write(Payload payload) throws IOException {
    json.writeStartObject();
    json.writeNumberField("v", FORMAT_VERSION);
    json.writeNumberField("frame", ++frames);
    json.writeNumberField("time", payload.timeMicros());
    json.writeStringField("proto", payload.protocol().key());
    json.writeStringField("conn", payload.connection());
    json.writeNumberField("server_port", payload.serverPort());
    json.writeBooleanField("from_server", payload.from() == Side.SERVER);
    Payload.Origin origin = payload.origin();
    if (origin != null) {
      json.writeNumberField("local_port", origin.localPort());
      json.writeNumberField("pid", origin.pid());
      if (origin.truncated()) {
        json.writeBooleanField("truncated", true);
      }
    }
    json.writeStringField("hex", payload.bytes().toHex());
    json.writeEndObject();
    json.writeRaw('\n');
  }

  /** It has no frame and no {@code hex}, so a reader that knows of no traces passes over it. */
  public void write(CommandTrace trace) throws IOException {
    json.writeStartObject();
    json.writeNumberField("v", FORMAT_VERSION);
    json.writeStringField("kind", CommandTrace.KIND);
    json.writeNumberField("time", trace.timeMicros());
    json.writeNumberField("after_frame", trace.afterFrame());
    json.writeNumberField("pid", trace.pid());
    json.writeNumberField("thread", trace.thread());
    json.writeNumberField("id", trace.id());
    json.writeStringField("command", trace.command());
    json.writeStringField("step", trace.step().key());
    json.writeArrayFieldStart("widths");
    for (int width : trace.widths()) {
      json.writeNumber(width);
    }
    json.writeEndArray();
    if (trace.failedRead() != CommandTrace.NONE) {
      json.writeNumberField("failed_read", trace.failedRead());
    }
    json.writeBooleanField("accepted", trace.accepted());
    json.writeEndObject();
    json.writeRaw('\n');
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  @Override
  public void close() throws IOException {
    json.close();
  }
}
