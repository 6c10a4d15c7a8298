package dsotool.bench;

import dsotool.cli.io.TemporaryFolder;

import dsotool.protocol.Address;
import dsotool.bot.pc.play.Bot;
import java.util.concurrent.CompletableFuture;
import org.HdrHistogram.ConcurrentHistogram;
import java.time.Duration;
import org.HdrHistogram.Histogram;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import dsotool.net.real.RealNetwork;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;

import java.lang.management.ManagementFactory;

/** A thousand strict bots on real sockets, in a second process on the same cores. */
public final class CrowdBench {
  static final double GROUND_EACH = 18;

  private static final Battlefield FIELD = new Battlefield(1000, 10_000, GROUND_EACH);
  private static final Duration STAGGER = Duration.ofMillis(40);
  private static final Duration SETTLING = Duration.ofSeconds(15);

  private CrowdBench() {}

  static void run(Scoreboard board, int seconds) throws IOException {
    Histogram nanos = new ConcurrentHistogram(3);
    try (TemporaryFolder scratch = TemporaryFolder.create(); RealNetwork network = new RealNetwork(); Server server = FIELD.serve(network, scratch.path(), nanos); Child bots = Child.java(CrowdBench.class, server.address(Tier.LOGIN).port(), seconds)) {
      bots.await("started");
      Pause.of(STAGGER.multipliedBy(FIELD.players()).plus(SETTLING));
      nanos.reset();
      long peakHeap = 0;
      for (int second = 0; second < seconds; second++) {
        Pause.of(Duration.ofSeconds(1));
        peakHeap = Math.max(peakHeap, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
      }
      Histogram measured = nanos.copy();
      board.figure("crowd: ticks a second", measured.getTotalCount() / (double) seconds, "");
      board.figure("crowd: median tick", Scoreboard.millis(measured, 50), "ms");
      board.atMost("crowd: p99 tick", Scoreboard.millis(measured, 99), "ms", 20);
      board.atMost("crowd: peak heap, garbage included", peakHeap / 1e6, "MB", 512);
      board.figure("crowd: kills", Double.parseDouble(bots.await("kills")), "");
      board.atMost("crowd: bots that were dropped or found a fault", Double.parseDouble(bots.await("failed")), "", 0);
    }
  }

  /** The bots' process. */
  public static void main(String[] args) {
    try (RealNetwork network = new RealNetwork()) {
      Duration length = SETTLING.plusSeconds(Long.parseLong(args[1]) + 5);
      List<CompletableFuture<Bot.Report>> running = FIELD.play(network.newLoop("bots"), Address.loopback(Integer.parseInt(args[0])), STAGGER, length);
      System.out.println("started");
      List<Bot.Report> reports = running.stream().map(CompletableFuture::join).toList();
      reports.stream().map(Bot.Report::problem).filter(Objects::nonNull).distinct().limit(5).forEach(System.err::println);
      System.out.println("kills " + reports.stream().mapToInt(Bot.Report::kills).sum());
      System.out.println("failed " + reports.stream().filter(report -> report.problem() != null).count());
    }
  }
}
