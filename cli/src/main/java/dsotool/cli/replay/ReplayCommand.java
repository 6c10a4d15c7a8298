package dsotool.cli.replay;

import dsotool.bot.replay.Loopback;
import dsotool.bot.replay.Replay;
import dsotool.bot.replay.ReplaySettings;
import dsotool.captures.Payload;
import dsotool.captures.diff.Comparison;
import dsotool.captures.diff.DiffRules;
import dsotool.captures.diff.Spool;
import dsotool.captures.secret.Secrets;
import dsotool.cli.convert.CaptureOutput;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.diff.DiffOptions;
import dsotool.cli.diff.DiffView;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.emulator.host.Tier;
import dsotool.net.Network;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays a capture's client against a local server, and compares the answers. */
@Command(
    name = "replay",
    description =
        "Play a capture's client side against a server on loopback, and diff the answers. Exits 1"
            + " if they differ.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExample:",
      "  dso-tool demo --game ps2 --capture race.jsonl",
      "  dso-tool serve --data fresh &",
      "  dso-tool replay race.jsonl --ignore +rom,+pop"
    })
public final class ReplayCommand implements Callable<Integer> {
  private static final int MAX_SECONDS = 86_400;
  private static final List<String> TIERS =
      Stream.of(Tier.values()).filter(tier -> !tier.isOptional()).map(Tier::id).toList();

  @Parameters(paramLabel = "FILE", description = "The capture.")
  Path file;

  @Option(
      names = "--server",
      paramLabel = "HOST:PORT",
      description =
          "The login tier, or the PS2 directory. Default: 127.0.0.1 at 2190, and at 10600.")
  @Nullable String server;

  @Option(
      names = "--tier",
      paramLabel = "TIER=HOST:PORT",
      description = "Where a tier is that no handoff names, such as chat=127.0.0.1:2191.")
  Map<String, String> tiers = new LinkedHashMap<>();

  @Option(names = "--fast", description = "Leave out the recorded client's pauses.")
  boolean fast;

  @Option(
      names = "--patience",
      paramLabel = "S",
      description = "How much later than recorded an answer may come. Default: 10.")
  double patience = 10;

  @Option(names = "--seconds", paramLabel = "S", description = "Stop after so long. Default: 300.")
  double seconds = 300;

  @Option(
      names = "--capture",
      paramLabel = "FILE",
      description = "Record the replay: .jsonl or .pcapng.")
  @Nullable Path capture;

  @Mixin DiffOptions diff;
  @Mixin ReadOptions reading;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    ReplaySettings settings =
        new ReplaySettings(
            entrances(),
            Bounds.seconds("--patience", patience, MAX_SECONDS),
            fast,
            Bounds.seconds("--seconds", seconds, MAX_SECONDS));
    DiffRules rules = diff.rules();
    Secrets secrets = new Secrets();
    try (Spool recorded = new Spool(rules, secrets);
        Spool answers = new Spool(rules, secrets);
        CaptureOutput copy = capture == null ? null : CaptureOutput.create(capture);
        Network network = new RealNetwork()) {
      Consumer<Payload> witness = copy != null ? copy : payload -> {};
      Replay.Outcome outcome =
          new Replay(network, reading.open(file), settings, answers, witness).run(recorded);
      if (outcome.played() == 0) {
        throw CommandFailure.failed(
            "nothing was replayed. "
                + outcome.notes().stream()
                    .findFirst()
                    .orElse("The capture holds no game message."));
      }
      if (copy != null) {
        copy.commit();
      }
      return print(outcome, diff.compare(recorded, answers, rules));
    }
  }

  private int print(Replay.Outcome outcome, Comparison comparison) {
    if (output.json()) {
      Map<String, @Nullable Object> json = DiffView.toJson(comparison);
      json.putAll(
          Json.object(
              "played", outcome.played(), "sent", outcome.sent(), "notes", outcome.notes()));
      output.printJson(json);
    } else {
      outcome.notes().forEach(output::note);
      output.line(
          "Sent "
              + outcome.sent()
              + " messages on "
              + outcome.played()
              + " connections. A is the recording, B the replay.");
      DiffView.print(comparison, output);
    }
    return comparison.total() == 0 ? Exit.DONE : Exit.FAILED;
  }

  private Map<String, Address> entrances() {
    Map<String, Address> entrances = new HashMap<>();
    for (Tier first : List.of(Tier.LOGIN, Tier.DIRECTORY)) {
      entrances.put(
          first.id(), server == null ? Address.loopback(first.defaultPort()) : loopback(server));
    }
    tiers.forEach(
        (tier, address) -> {
          if (!TIERS.contains(tier)) {
            throw CommandFailure.badInput(
                "there is no tier " + tier + ". The tiers are " + String.join(", ", TIERS) + ".");
          }
          entrances.put(tier, loopback(address));
        });
    return entrances;
  }

  private static Address loopback(String typed) {
    return Loopback.parse(typed)
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    typed
                        + " is no HOST:PORT on loopback. A replay sends the capture's credentials,"
                        + " so it goes only to 127.x.x.x or localhost."));
  }
}
