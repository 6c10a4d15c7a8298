package dsotool.cli.convert;

import dsotool.captures.convert.Redaction;
import dsotool.captures.decode.Capture;
import dsotool.captures.input.CaptureReader;
import dsotool.captures.redact.Losses;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a capture in another form, and fit to share if asked. */
@Command(
    name = "convert",
    description = "Convert a capture to JSON Lines or pcapng, and redact it for sharing.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool convert demo.jsonl demo.pcapng",
      "  dso-tool convert session.pcap shared.jsonl.gz --redact"
    })
public final class ConvertCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "IN", description = "The capture.")
  Path in;

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "A new file: .jsonl or .pcapng, with or without .gz.")
  Path out;

  @Option(
      names = "--redact",
      description =
          "Replace ids, names, chat, passwords, keys, MACs and public addresses at equal length,"
              + " and zero or drop what cannot be decoded.")
  boolean redact;

  @Mixin ReadOptions reading;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    Capture capture = reading.open(in);
    Losses losses = null;
    long written;
    try (CaptureOutput file = CaptureOutput.create(out)) {
      if (redact) {
        losses = new Redaction(capture, new SecureRandom(), file).run();
      } else {
        CaptureReader.read(in, next -> file.accept(next.payload()), capture.damage());
      }
      written = file.written();
      if (written == 0) {
        throw CommandFailure.badInput(
            in + " holds nothing that could be written. 'dso-tool decode' says why.");
      }
      file.commit();
    }
    print(written, losses);
    return Exit.DONE;
  }

  private void print(long written, @Nullable Losses losses) {
    if (output.json()) {
      Map<String, @Nullable Object> json =
          Json.object("file", out, "payloads", written, "redacted", redact);
      if (losses != null) {
        json.put("replacedFields", losses.replacedFields());
        json.put("blankedBits", losses.blankedBits());
        json.put("droppedPayloads", losses.droppedPayloads());
        json.put("droppedBytes", losses.droppedBytes());
      }
      output.printJson(json);
    } else if (losses == null) {
      output.line(
          "Wrote "
              + written
              + " payloads to "
              + out
              + ". It keeps every secret; --redact makes a file to share.");
    } else {
      output.line(
          "Wrote "
              + written
              + " payloads to "
              + out
              + ", with "
              + losses.replacedFields()
              + " fields replaced.");
      output.line(
          "Not decoded, so left out: %d bits inside messages (now zeros), and %d bytes of other or damaged traffic (%d whole payloads)."
              .formatted(losses.blankedBits(), losses.droppedBytes(), losses.droppedPayloads()));
    }
  }
}
