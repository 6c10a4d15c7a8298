package dsotool.cli.capture;

import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.instrument.record.CaptureFiles;
import dsotool.instrument.record.Counts;
import dsotool.instrument.record.RecordingSummary;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What {@code capture} prints at the end. */
record SummaryView(RecordingSummary summary, Path file) {
  static String describe(Counts counts) {
    return String.format(
        Locale.ROOT,
        "%,d sent, %,d received, %,d bytes, %,d %s%s%s",
        counts.sent(),
        counts.received(),
        counts.bytes(),
        counts.connections(),
        counts.connections() == 1 ? "connection" : "connections",
        counts.calls() == 0 ? "" : ", " + counts.calls() + " hooked calls",
        counts.traces() == 0 ? "" : ", " + counts.traces() + " traces");
  }

  void print(Output output) {
    Counts counts = summary.counts();
    if (output.json()) {
      output.printJson(toJson());
    } else {
      if (counts.fillAFile()) {
        output.line("Wrote " + file + ": " + describe(counts) + ".");
      }
      if (counts.calls() > 0) {
        output.line("The hooked calls are in " + CaptureFiles.callsBeside(file) + ".");
      }
    }
    summary.stillRunning().forEach(pid -> output.note("Process " + pid + " is still running."));
    summary.doubts().forEach(output::note);
    summary.problems().forEach(problem -> output.note("dso-tool: " + problem));
    if (counts.traces() > 0 && !output.json()) {
      output.note(
          "'dso-tool report' says what the client refused, and where it reads otherwise than we"
              + " do.");
    }
    if (counts.payloads() > 0 && !output.json()) {
      output.note(
          "Read it with 'dso-tool decode'. It holds credentials: share only what 'convert --redact'"
              + " makes of it.");
    }
  }

  private Map<String, @Nullable Object> toJson() {
    Counts counts = summary.counts();
    Map<String, Long> lost = new TreeMap<>();
    summary.losses().forEach((loss, count) -> lost.put(loss.key(), count));
    Map<String, @Nullable Object> json = Json.object("ok", summary.isWhole(), "pid", summary.pid());
    json.put("file", counts.fillAFile() ? file : null);
    json.put("callsFile", counts.calls() > 0 ? CaptureFiles.callsBeside(file) : null);
    json.put("sent", counts.sent());
    json.put("received", counts.received());
    json.put("bytes", counts.bytes());
    json.put("connections", counts.connections());
    json.put("truncated", counts.truncated());
    json.put("calls", counts.calls());
    json.put("traces", counts.traces());
    json.put("untracedFunctions", summary.trace() == null ? 0 : summary.trace().refused());
    json.put("lost", lost);
    json.put("cutShort", summary.cutShort());
    json.put("stillRunning", summary.stillRunning());
    json.put("problems", summary.problems());
    return json;
  }
}
