package dsotool.bench;

import dsotool.bot.pc.play.Bot;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.files.TemporaryFolder;
import dsotool.net.simulated.SimulatedNetwork;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.HdrHistogram.Histogram;

/** The cost of a tick, with strict bots on the simulated network. */
final class WorldBench {
  private static final Duration STAGGER = Duration.ofMillis(10);

  private static final int ROUNDS = 2;

  private WorldBench() {}

  static void run(Scoreboard board) throws IOException {
    Histogram packed = packed(false);
    board.figure(
        "world: 10 players, 768 creatures, median tick", Scoreboard.millis(packed, 50), "ms");
    board.atMost(
        "world: 10 players, 768 creatures, p95 tick", Scoreboard.millis(packed, 95), "ms", 1);
  }

  /** The two take turns, so that neither has the warmer compiler or the quieter machine. */
  static void runGeared(Scoreboard board) throws IOException {
    packed(true);
    Histogram plain = new Histogram(3);
    Histogram geared = new Histogram(3);
    for (int round = 0; round < ROUNDS; round++) {
      plain.add(packed(false));
      geared.add(packed(true));
    }
    board.figure("geared: mean tick without gear and talents", plain.getMean() / 1e6, "ms");
    board.figure("geared: mean tick with them", geared.getMean() / 1e6, "ms");
    board.figure("geared: p95 tick without gear and talents", Scoreboard.millis(plain, 95), "ms");
    board.figure("geared: p95 tick with them", Scoreboard.millis(geared, 95), "ms");
    board.atMost(
        "geared: p95 with against without",
        Scoreboard.millis(geared, 95) / Scoreboard.millis(plain, 95),
        "x",
        1.2);
  }

  /** So close together that every player sees nearly every creature. */
  private static Histogram packed(boolean geared) throws IOException {
    return ticks(
        new Battlefield(10, 768, 2), Duration.ofMinutes(10), Duration.ofMinutes(2), geared);
  }

  static void runAtScale(Scoreboard board) throws IOException {
    double small =
        ticks(
                new Battlefield(100, 1000, CrowdBench.DENSE),
                Duration.ofSeconds(10),
                Duration.ofSeconds(10),
                false)
            .getMean();
    double large =
        ticks(
                new Battlefield(1000, 10_000, CrowdBench.DENSE),
                Duration.ofSeconds(10),
                Duration.ofSeconds(10),
                false)
            .getMean();
    board.figure("scale: 100 players, 1,000 creatures, mean tick", small / 1e6, "ms");
    board.figure("scale: 1,000 players, 10,000 creatures, mean tick", large / 1e6, "ms");
    board.atMost("scale: ten times the world costs", large / small, "x", 12);
  }

  /** Both durations are of the game's time. */
  private static Histogram ticks(
      Battlefield field, Duration warmUp, Duration measured, boolean geared) throws IOException {
    Histogram nanos = new Histogram(3);
    SimulatedNetwork network = new SimulatedNetwork(1);
    try (TemporaryFolder scratch = TemporaryFolder.create();
        Server server = field.serve(network, scratch.path(), nanos)) {
      List<Bot> players = new ArrayList<>();
      List<CompletableFuture<Bot.Report>> bots =
          field.play(
              network, server.address(Tier.LOGIN), STAGGER, Duration.ofHours(1), players::add);
      if (geared) {
        network.runFor(Duration.ofSeconds(10));
        for (int n = 1; n <= players.size(); n++) {
          Outfit.give(server, network, players.get(n - 1), Bot.nameOf(n));
        }
      }
      network.runFor(STAGGER.multipliedBy(field.players()).plus(warmUp));
      nanos.reset();
      network.runFor(measured);
      bots.stream()
          .filter(CompletableFuture::isDone)
          .findFirst()
          .ifPresent(
              bot -> {
                throw new IllegalStateException("a bot " + bot.join().problem());
              });
      return nanos.copy();
    }
  }
}
