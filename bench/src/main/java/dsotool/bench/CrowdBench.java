package dsotool.bench;

import dsotool.bot.pc.play.Bot;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.files.TemporaryFolder;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/** Strict bots on real sockets, in a second process on the same cores. */
public final class CrowdBench {
  /** Square units for each creature. A player then sees about 45 of them, and 4 other players. */
  static final double SPREAD = 72;

  /** A player sees about 180 creatures and 18 other players. */
  static final double DENSE = 18;

  private static final int PLAYERS = 1000;
  private static final int CREATURES = 10_000;
  private static final Duration LENGTH = Duration.ofMinutes(5);
  private static final Duration STAGGER = Duration.ofMillis(100);
  private static final Duration SETTLING = Duration.ofSeconds(15);

  private CrowdBench() {}

  static void run(Scoreboard board, String name, double groundEach) throws IOException {
    Histogram nanos = new ConcurrentHistogram(3);
    try (TemporaryFolder scratch = TemporaryFolder.create();
        RealNetwork network = new RealNetwork();
        Server server = field(groundEach).serve(network, scratch.path(), nanos);
        Child bots =
            Child.clients(CrowdBench.class, server.address(Tier.LOGIN).port(), groundEach)) {
      bots.await("started");
      Pause.of(STAGGER.multipliedBy(PLAYERS).plus(SETTLING));
      nanos.reset();
      long peakHeap = 0;
      for (int second = 0; second < LENGTH.toSeconds(); second++) {
        Pause.of(Duration.ofSeconds(1));
        peakHeap =
            Math.max(peakHeap, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
      }
      Histogram measured = nanos.copy();
      board.figure(name + ": kills", Double.parseDouble(bots.await("kills")), "");
      int failed = Integer.parseInt(bots.await("failed"));
      board.atMost(name + ": bots that were dropped or found a fault", failed, "", 0);
      board.figure(
          name + ": ticks a second", measured.getTotalCount() / (double) LENGTH.toSeconds(), "");
      board.figure(name + ": median tick", Scoreboard.millis(measured, 50), "ms");
      if (failed == 0) {
        board.atMost(name + ": p99 tick", Scoreboard.millis(measured, 99), "ms", 20);
      } else {
        // Losing players makes a tick quick, so this must not be able to meet the target.
        board.figure(
            name + ": p99 tick, for those who stayed", Scoreboard.millis(measured, 99), "ms");
      }
      board.figure(name + ": p99.9 tick", Scoreboard.millis(measured, 99.9), "ms");
      board.atMost(name + ": peak heap, garbage included", peakHeap / 1e6, "MB", 512);
    }
  }

  /** The bots' process. Takes the login port, and the ground for each creature. */
  public static void main(String[] args) {
    try (RealNetwork network = new RealNetwork()) {
      List<CompletableFuture<Bot.Report>> running =
          field(Double.parseDouble(args[1]))
              .play(
                  network.newLoop("bots"),
                  Address.loopback(Integer.parseInt(args[0])),
                  STAGGER,
                  SETTLING.plus(LENGTH).plusSeconds(5));
      System.out.println("started");
      List<Bot.Report> reports = running.stream().map(CompletableFuture::join).toList();
      reports.stream()
          .map(Bot.Report::problem)
          .filter(Objects::nonNull)
          .distinct()
          .limit(5)
          .forEach(System.err::println);
      System.out.println("kills " + reports.stream().mapToInt(Bot.Report::kills).sum());
      System.out.println(
          "failed " + reports.stream().filter(report -> report.problem() != null).count());
    }
  }

  private static Battlefield field(double groundEach) {
    return new Battlefield(PLAYERS, CREATURES, groundEach);
  }
}
