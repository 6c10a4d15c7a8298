package dsotool.cli.decode;

import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.LineFormat;
import dsotool.captures.view.MessageFormat;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows what bytes mean. */
@Command(
    name = "decode",
    description = "List a capture's messages, or show typed-in bytes field by field.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool decode demo.jsonl --game-only",
      "  dso-tool decode demo.jsonl --connection map --command Hit --fields",
      "  tshark -i any -w - | dso-tool decode -",
      "  dso-tool decode --hex 847000000000 --layer message --from server --bits 41"
    })
public final class DecodeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..*",
      paramLabel = "FILE",
      description = "JSON Lines, pcap or pcapng, plain or gzipped." + ReadOptions.OR_STDIN)
  List<Path> files = new ArrayList<>();

  @Option(
      names = {"-f", "--follow"},
      description = "Go on listing as the file grows, until Ctrl-C.")
  boolean follow;

  @Option(names = "--fields", description = "Show each field's bit offset, width and value.")
  boolean withFields;

  @Mixin FilterOptions filters;
  @Mixin HexOptions hex;
  @Mixin ReadOptions reading;
  @Mixin DisplayFlags view;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    if (hex.isGiven() != files.isEmpty()) {
      throw CommandFailure.badInput("give either a capture file, or bytes with --hex.");
    }
    if (follow && files.size() != 1) {
      throw CommandFailure.badInput("--follow takes exactly one file.");
    }
    if (!files.isEmpty()) {
      listing().list(!view.showSecrets, follow);
      return Exit.DONE;
    }
    return hex.decode(reading.buildOptions().candidates(), filters.from, view.showSecrets, output);
  }

  private Listing listing() {
    DisplayOptions display = view.display();
    MessageFormat format =
        output.json()
            ? new JsonFormat(display, withFields)
            : withFields ? new TableFormat(display) : new LineFormat(display);
    return new Listing(
        spec.commandLine().getOut(), reading, filters.filter(), format, output, files);
  }
}
