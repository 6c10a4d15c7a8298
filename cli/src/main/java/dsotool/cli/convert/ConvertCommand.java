package dsotool.cli.convert;

import dsotool.captures.convert.Excerpt;
import dsotool.captures.convert.Redaction;
import dsotool.captures.decode.Capture;
import dsotool.captures.input.CaptureReader;
import dsotool.captures.input.SavedSource;
import dsotool.captures.redact.Losses;
import dsotool.captures.redact.pc.KeptCommands;
import dsotool.captures.view.Filter;
import dsotool.captures.view.Stopwatch;
import dsotool.cli.decode.FilterOptions;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes a capture in another form, and fit to share if asked. */
@Command(
    name = "convert",
    description =
        "Convert a capture to JSON Lines or pcapng, cut it down, and redact it for sharing.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool convert demo.jsonl demo.pcapng",
      "  dso-tool convert session.pcap shared.jsonl.gz --redact",
      "  dso-tool convert session.pcap hits.jsonl --command Hit,Kill",
      "  dso-tool convert session.pcap study.jsonl --redact --keep 0x7F00"
    })
public final class ConvertCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "IN", description = "The capture." + ReadOptions.OR_STDIN)
  Path in;

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "A new file: .jsonl or .pcapng, with or without .gz.")
  Path out;

  @Mixin RedactOptions redaction;
  @Mixin FilterOptions filters;
  @Mixin ReadOptions reading;
  @Mixin Output output;

  private @Nullable Excerpt excerpt;
  private @Nullable Losses losses;

  @Override
  public Integer call() throws IOException {
    KeptCommands kept = redaction.kept(reading.buildOptions());
    Filter filter = filters.filter();
    long written;
    try (CaptureOutput file = CaptureOutput.create(out)) {
      if (redaction.redact || !filter.equals(Filter.ALL) || ReadOptions.isStdin(in)) {
        try (SavedSource saved = reading.save(in)) {
          write(reading.open(saved.source()), filter, kept, file);
        }
      } else {
        write(reading.open(in), filter, kept, file);
      }
      written = file.written();
      if (excerpt != null && excerpt.chosen() == 0) {
        throw FilterOptions.nothingMatches();
      }
      if (written == 0) {
        throw CommandFailure.badInput(
            in + " holds nothing that could be written. 'dso-tool decode' says why.");
      }
      file.commit();
    }
    new ConvertView(out, written, excerpt, losses, redaction.keep).print(output);
    return Exit.DONE;
  }

  private void write(Capture capture, Filter filter, KeptCommands kept, CaptureOutput file)
      throws IOException {
    if (!filter.equals(Filter.ALL)) {
      Stopwatch stopwatch = new Stopwatch();
      excerpt =
          new Excerpt(
              // A redaction's first pass has noted the damage by then.
              redaction.redact
                  ? new Capture(capture.source(), capture.builds(), repeated -> {})
                  : capture,
              message -> FilterOptions.admits(filter, message, stopwatch.millisOf(message)),
              filter::admits);
    }
    if (redaction.redact) {
      Redaction redactor = new Redaction(capture, kept, new SecureRandom(), file);
      losses = excerpt != null ? redactor.run(excerpt) : redactor.run();
    } else if (excerpt != null) {
      excerpt.write(file);
    } else {
      CaptureReader.read(capture.source(), next -> file.accept(next.payload()), capture.damage());
    }
  }
}
