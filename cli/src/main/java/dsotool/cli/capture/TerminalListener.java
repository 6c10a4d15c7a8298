package dsotool.cli.capture;

import dsotool.captures.Payload;
import dsotool.captures.view.Filter;
import dsotool.cli.decode.LivePrinter;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.BuildOptions;
import dsotool.instrument.launch.ClientCommand;
import dsotool.instrument.record.Counts;
import dsotool.instrument.record.RecordingListener;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Shows a recording as it goes. */
final class TerminalListener implements RecordingListener, AutoCloseable {
  private final Output output;
  private final StatusLine status;
  private final Deadline deadline;
  private final ClientCommand client;
  private final Path file;
  private @Nullable LivePrinter live;

  TerminalListener(
      Output output, StatusLine status, Deadline deadline, ClientCommand client, Path file) {
    this.output = output;
    this.status = status;
    this.deadline = deadline;
    this.client = client;
    this.file = file;
  }

  void decodeLive(BuildOptions builds, Filter filter, boolean showSecrets) {
    live = new LivePrinter(this::printMessage, builds.choice(), filter, showSecrets);
  }

  @Override
  public void started(int pid) {
    deadline.restart();
    output.note(
        "Recording process " + pid + " to " + file + ". Ctrl-C stops, and leaves it running.");
  }

  @Override
  public void payload(Payload payload) {
    if (live != null) {
      live.accept(payload);
    }
  }

  @Override
  public void progress(Counts counts) {
    status.show(() -> SummaryView.describe(counts));
  }

  @Override
  public void clientOutput(String line) {
    status.clear();
    output.note("client: " + client.hideCredentials(line));
  }

  @Override
  public boolean wantsToStop() {
    return deadline.hasCome();
  }

  @Override
  public void close() {
    if (live != null) {
      live.close();
    }
    status.clear();
  }

  private void printMessage(String line) {
    status.clear();
    if (output.json()) {
      output.printJson(Json.object("live", line));
    } else {
      output.line(line);
    }
  }
}
