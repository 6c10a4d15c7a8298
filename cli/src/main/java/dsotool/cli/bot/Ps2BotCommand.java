package dsotool.cli.bot;

import dsotool.bot.ps2.ConsoleFactory;
import dsotool.bot.ps2.LobbyLoad;
import dsotool.bot.ps2.RaceScript;
import dsotool.bot.ps2.console.Console;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.DataOption;
import dsotool.cli.options.RelayPortsOption;
import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.net.Network;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.RacePorts;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs PS2 bots against a server. */
@Command(
    name = "ps2",
    description = "Sign in, meet, race and report, in pairs; with --rooms, chat as a crowd.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool bot ps2",
      "  dso-tool bot ps2 --count 200 --rooms 4 --seconds 30 --newcomers 2"
    })
final class Ps2BotCommand implements Callable<Integer> {
  private static final int MAX_RACERS = 200;
  private static final int MAX_CROWD = 4000;
  private static final int MAX_ROOMS = 150;
  private static final double USUAL_CHAT_SECONDS = 10;

  @Option(
      names = "--server",
      paramLabel = "HOST:PORT",
      description = "The directory tier. Default: 127.0.0.1:10600.")
  String server = Address.loopback(Tier.DIRECTORY.defaultPort()).toString();

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many consoles; an odd one is given an opponent. Default: 2.")
  int count = 2;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "How long to go on. Default: one race, or 10 s of chat.")
  @Nullable Double seconds;

  @Option(
      names = "--name",
      paramLabel = "PREFIX",
      description = "Accounts and personas are this and a number. Default: Racer.")
  String prefix = ConsoleFactory.USUAL_PREFIX;

  @Option(
      names = "--password",
      paramLabel = "TEXT",
      description = "Of those accounts. Default: a random one, which is kept in --data.")
  @Nullable String password;

  @Mixin DataOption data;

  @Mixin RelayPortsOption relay;

  @Option(
      names = "--rooms",
      paramLabel = "N",
      description = "Chat in this many rooms, or more if they are full, and time the replies.")
  @Nullable Integer rooms;

  @Option(
      names = "--pause",
      paramLabel = "S",
      description = "With --rooms: between one console's lines. Default: 5.")
  double pause = 5;

  @Option(
      names = "--newcomers",
      paramLabel = "N",
      description = "With --rooms: others who sign in each second. Default: 0.")
  double newcomers;

  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    Address directory = Servers.resolve(server, Tier.DIRECTORY);
    if (!prefix.matches("[\\w-]{2,7}")) {
      throw CommandFailure.badInput(
          "--name is 2 to 7 letters, digits, _ and -, so that a number fits behind it.");
    }
    if (password != null && !Passwords.isAllowed(password)) {
      throw CommandFailure.badInput("--password is 4 to 16 ASCII characters, as in the game.");
    }
    try (Network network = new RealNetwork()) {
      ConsoleFactory consoles =
          new ConsoleFactory(
              network.newLoop("bots"),
              directory,
              prefix,
              password != null ? password : BotPassword.in(data.folder()));
      return (rooms == null ? race(consoles) : chat(consoles, rooms)) ? Exit.DONE : Exit.FAILED;
    }
  }

  private boolean race(ConsoleFactory consoles) {
    int pairs = (Bounds.check("--count", count, 1, MAX_RACERS) + 1) / 2;
    long length = length(0).toNanos();
    RacePorts ports = relay.ports();
    Consumer<String> narrator = output.json() || pairs > 1 ? line -> {} : output::line;
    List<RaceScript.Report> reports = new ArrayList<>();
    long start = System.nanoTime();
    do {
      List<CompletableFuture<RaceScript.Report>> running =
          IntStream.rangeClosed(1, pairs)
              .mapToObj(pair -> RaceScript.start(consoles, pair, ports, narrator))
              .toList();
      running.forEach(duel -> reports.add(duel.join()));
    } while (System.nanoTime() - start < length && new Ps2Races(reports).allWell());
    Ps2Races races = new Ps2Races(reports);
    if (races.foundNamesTaken() && mayRename(consoles)) {
      return race(consoles.withOwnNames());
    }
    if (output.json()) {
      output.printJson(Json.object("ok", races.allWell(), "races", races.toJson()));
    } else {
      output.line(races.finished() + " of " + reports.size() + " races were started and counted.");
    }
    races.printProblems(output);
    return races.allWell();
  }

  private boolean chat(ConsoleFactory consoles, int roomCount) {
    Bounds.check("--rooms", roomCount, 1, MAX_ROOMS);
    LobbyLoad.Plan plan =
        new LobbyLoad.Plan(
            Bounds.check("--count", count, 1, MAX_CROWD),
            Math.max(roomCount, (count - 1) / LobbyLoad.ROOM_CAPACITY + 1),
            Bounds.seconds("--pause", Bounds.check("--pause", pause, 1, 3600), 3600),
            length(USUAL_CHAT_SECONDS),
            Bounds.check("--newcomers", newcomers, 0, 100));
    LongStream.Builder latencies = LongStream.builder();
    LobbyLoad.Report report = LobbyLoad.start(consoles, plan, latencies).join();
    if (String.valueOf(report.problem()).contains(Console.OTHER_PASSWORD) && mayRename(consoles)) {
      return chat(consoles.withOwnNames(), roomCount);
    }
    long[] sorted = latencies.build().sorted().toArray();
    Map<String, @Nullable Object> millis =
        Json.object(
            "p50",
            millisAt(sorted, 0.5),
            "p99",
            millisAt(sorted, 0.99),
            "max",
            millisAt(sorted, 1));
    if (output.json()) {
      output.printJson(
          Json.object(
              "ok",
              report.problem() == null,
              "seated",
              report.seated(),
              "replies",
              report.replies(),
              "newcomers",
              report.newcomers(),
              "replyMillis",
              millis,
              "problem",
              report.problem()));
    } else if (report.replies() > 0) {
      output.line(
          "%d consoles and %d newcomers; %d replies: p50 %s ms, p99 %s ms, slowest %s ms."
              .formatted(
                  report.seated(),
                  report.newcomers(),
                  report.replies(),
                  millis.get("p50"),
                  millis.get("p99"),
                  millis.get("max")));
    }
    if (report.problem() != null) {
      output.note("dso-tool: the crowd could not go on: " + report.problem());
    }
    return report.problem() == null;
  }

  private Duration length(double usual) {
    return Bounds.seconds("--seconds", seconds != null ? seconds : usual, 86_400);
  }

  private boolean mayRename(ConsoleFactory consoles) {
    return password == null && consoles.namePrefix().equals(ConsoleFactory.USUAL_PREFIX);
  }

  private static @Nullable Double millisAt(long[] sorted, double quantile) {
    return sorted.length == 0
        ? null
        : Math.round(sorted[(int) Math.ceil(quantile * sorted.length) - 1] / 1e4) / 100.0;
  }
}
