package dsotool.instrument.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dsotool.captures.CaptureWriter;
import dsotool.captures.CommandTrace;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.files.OutputFile;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the script's records: payloads and traces to the capture file, calls to a file beside it.
 */
public final class CaptureFiles implements Closeable {
  private final Path file;
  private final CaptureWriter capture;
  private final ConnectionNames connections = new ConnectionNames();
  private @Nullable Writer callLog;
  private long sent;
  private long received;
  private long bytes;
  private long truncated;
  private long calls;
  private long traces;

  CaptureFiles(Path file, boolean withCalls) throws IOException {
    Path callFile = callsBeside(file);
    if (withCalls && OutputFile.isTaken(callFile)) {
      throw new FileAlreadyExistsException(callFile.toString());
    }
    this.file = file;
    this.capture = CaptureWriter.record(file);
  }

  /** For {@code a.jsonl} or {@code a.jsonl.gz}, {@code a.calls.jsonl}. */
  public static Path callsBeside(Path capture) {
    return Path.of(
        capture.toString().replaceFirst("(?i)(\\.jsonl)?(\\.gz)?$", "") + ".calls.jsonl");
  }

  /** Writes one batch, whose records' bytes lie end to end in {@code data}. */
  void write(int pid, JsonNode records, ByteBuffer data, Consumer<Payload> watcher)
      throws IOException {
    for (JsonNode facts : records) {
      byte[] content = new byte[facts.path("size").asInt()];
      data.get(content);
      switch (facts.path("kind").asText()) {
        case "call" -> writeCall(pid, facts, content);
        case "trace" -> writeTrace(pid, facts, content);
        default -> watcher.accept(writePayload(pid, facts, content));
      }
    }
    capture.flush();
    if (callLog != null) {
      callLog.flush();
    }
  }

  Counts counts() {
    return new Counts(sent, received, bytes, connections.count(), truncated, calls, traces);
  }

  /** A capture with nothing in it is removed. */
  @Override
  public void close() throws IOException {
    try (Writer opened = callLog) {
      capture.close();
    }
    if (!counts().fillAFile() && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      Files.delete(file);
    }
  }

  private Payload writePayload(int pid, JsonNode facts, byte[] content) throws IOException {
    Protocol protocol = facts.path("protocol").asText().equals("tcp") ? Protocol.TCP : Protocol.UDP;
    JsonNode peer = facts.path("peer");
    boolean wasSent = facts.path("sent").asBoolean();
    Payload.Origin origin =
        new Payload.Origin(
            pid, facts.path("localPort").asInt(), facts.path("truncated").asBoolean());
    Payload payload =
        Payload.insideClient(
            facts.path("time").asLong(),
            protocol,
            connections.of(protocol, origin.localPort(), peer, facts.path("handle").asInt()),
            peer.path("port").asInt(),
            wasSent,
            content,
            origin);
    capture.write(payload);
    sent += wasSent ? 1 : 0;
    received += wasSent ? 0 : 1;
    truncated += origin.truncated() ? 1 : 0;
    bytes += content.length;
    return payload;
  }

  private void writeTrace(int pid, JsonNode facts, byte[] content) throws IOException {
    IntBuffer widths = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    capture.write(
        new CommandTrace(
            facts.path("time").asLong(),
            sent + received,
            pid,
            facts.path("thread").asLong(),
            facts.path("id").asInt(),
            facts.path("name").asText(),
            facts.path("isTrailer").asBoolean()
                ? CommandTrace.Step.TRAILER
                : CommandTrace.Step.BODY,
            IntStream.range(0, widths.limit()).map(widths::get).boxed().toList(),
            facts.path("failedRead").asInt(),
            facts.path("accepted").asBoolean()));
    traces++;
  }

  private void writeCall(int pid, JsonNode facts, byte[] dump) throws IOException {
    ObjectNode call =
        JsonNodeFactory.instance
            .objectNode()
            .put("v", CaptureWriter.FORMAT_VERSION)
            .put("kind", "call")
            .put("time", facts.path("time").asLong())
            .put("after_frame", sent + received)
            .put("pid", pid);
    for (String key : new String[] {"thread", "name", "args", "bits", "frames"}) {
      call.set(key, facts.get(key));
    }
    call.put("dump", facts.path("dumped").asBoolean() ? HexFormat.of().formatHex(dump) : null);
    if (facts.hasNonNull("result")) {
      call.set("retval", facts.get("result"));
    }
    if (callLog == null) {
      callLog =
          new BufferedWriter(new OutputStreamWriter(OutputFile.growing(callsBeside(file)), UTF_8));
    }
    callLog.write(call + "\n");
    calls++;
  }
}
