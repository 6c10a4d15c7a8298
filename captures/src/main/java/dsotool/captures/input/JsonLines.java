package dsotool.captures.input;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dsotool.captures.CaptureException;
import dsotool.captures.CaptureWriter;
import dsotool.captures.CommandTrace;
import dsotool.captures.traffic.BareLine;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Numbered;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads our own captures, the three forms that the reference emulator's tools write, and bare
 * messages.
 */
final class JsonLines {
  /** A file that starts with this many bad lines is something else. */
  private static final int MAX_BAD_START = 100;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxDocumentLength(2L * TextLines.MAX_CHARS).build())
          .build();

  private final String name;
  private final TextLines lines;
  private final Consumer<Numbered> payloads;
  private final Consumer<BareLine> bare;
  private final Consumer<CommandTrace> traces;
  private final Consumer<Damage> damage;
  private final List<Damage> beforeFirstPayload = new ArrayList<>();
  private long firstLine;
  private long count;
  private long traceCount;
  private boolean sawCalls;
  private boolean sawPayload;

  JsonLines(
      String name,
      TextLines lines,
      Consumer<Numbered> payloads,
      Consumer<BareLine> bare,
      Consumer<CommandTrace> traces,
      Consumer<Damage> damage) {
    this.name = name;
    this.lines = lines;
    this.payloads = payloads;
    this.bare = bare;
    this.traces = traces;
    this.damage = damage;
  }

  void read() throws IOException {
    while (lines.skipFiller()) {
      firstLine = lines.number();
      if (lines.peek() == '{') {
        readObject();
      } else {
        report("it is no JSON object");
        lines.skipRestOfLine();
      }
    }
    if (count == 0) {
      throw noCapture();
    }
  }

  private void readObject() throws IOException {
    try (JsonParser parser = JSON.createParser(lines)) {
      accept(JsonRecord.read(parser));
    } catch (JacksonException e) {
      // The parser's own message would quote the line, which may hold a session id.
      report(
          lines.line().length() > TextLines.MAX_CHARS
              ? "it is longer than 4 Mi characters"
              : "it is no whole JSON object");
      if (lines.number() > firstLine) {
        // The object was cut short, and this line is the next one's.
        lines.restartLine();
      } else {
        lines.skipRestOfLine();
      }
    }
  }

  private void accept(JsonRecord record) {
    if (record.isHookCall() && !record.isTrace()) {
      sawCalls = true;
      return;
    }
    Runnable delivery;
    try {
      if (record.version() > CaptureWriter.FORMAT_VERSION) {
        throw new CaptureException(
            "%s is in capture format %d, which a newer dso-tool wrote. Update this one."
                .formatted(name, record.version()));
      }
      if (record.isTrace()) {
        CommandTrace trace = record.toTrace();
        traceCount++;
        delivery = () -> traces.accept(trace);
      } else if (!sawPayload && record.isBare()) {
        // Among payloads, a line without a connection is a damaged one.
        BareLine line = record.toBareLine(firstLine);
        delivery = () -> bare.accept(line);
      } else {
        Numbered next = record.toPayload(count - traceCount + 1);
        sawPayload = true;
        delivery = () -> payloads.accept(next);
      }
    } catch (JsonRecord.Unusable e) {
      report(String.valueOf(e.getMessage()));
      return;
    }
    if (count++ == 0) {
      beforeFirstPayload.forEach(damage);
    }
    delivery.run();
  }

  private void report(String problem) {
    Damage found = new Damage("line " + firstLine, problem);
    if (count > 0) {
      damage.accept(found);
    } else if (beforeFirstPayload.size() < MAX_BAD_START) {
      beforeFirstPayload.add(found);
    } else {
      throw noCapture();
    }
  }

  private CaptureException noCapture() {
    if (sawCalls) {
      return new CaptureException(
          name + " holds hook calls, not traffic. Name the capture that lies beside it.");
    }
    return new CaptureException(
        name
            + " holds no payload"
            + (beforeFirstPayload.isEmpty() ? "" : " (" + beforeFirstPayload.get(0) + ")")
            + ". A capture is JSON Lines, pcap, pcapng or Wireshark's plain text with bytes, as it"
            + " is or gzipped.");
  }
}
