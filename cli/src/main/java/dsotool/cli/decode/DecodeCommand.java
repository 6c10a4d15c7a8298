package dsotool.cli.decode;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.cli.options.BuildOptions;
import dsotool.protocol.Side;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows what bytes mean. */
@Command(
    name = "decode",
    description = "Show a datagram or message field by field.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExample:",
      "  dso-tool decode --hex 847000000000 --layer message --from server --bits 41"
    })
public final class DecodeCommand implements Callable<Integer> {
  @Mixin HexOptions hex;

  @Option(
      names = "--from",
      paramLabel = "client|server",
      description = "Who sent it. Default: whichever reads whole.")
  @Nullable Side from;

  @Mixin BuildOptions builds;

  @Option(names = "--show-secrets", description = "Do not mask session ids and passwords.")
  boolean showSecrets;

  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    if (!hex.isGiven()) {
      throw CommandFailure.badInput("give the bytes with --hex.");
    }
    return hex.decode(builds.build(), from, showSecrets, output);
  }
}
