package dsotool.bench;

import dsotool.cli.io.TemporaryFolder;

import java.util.ArrayList;
import java.util.Arrays;
import java.time.Duration;
import dsotool.emulator.host.Game;
import java.io.IOException;
import java.util.List;
import dsotool.net.real.RealNetwork;
import dsotool.emulator.host.Tier;

/** How soon the launcher answers, and what a server costs when nobody is there. */
final class StartBench {
  private static final int RUNS = 11;
  private static final Duration SETTLING = Duration.ofSeconds(10);
  private static final Duration IDLE = Duration.ofSeconds(30);

  private StartBench() {}

  /** The smallest program that a JVM can run. */
  public static final class Bare {
    private Bare() {}

    public static void main(String[] args) {
      System.out.println("Usage");
    }
  }

  private interface Timed {
    double millis() throws IOException;
  }

  static void run(Scoreboard board) throws IOException {
    double bare = median(() -> untilExit(List.of(Child.javaProgram(), "-cp", "bench/target/classes", Bare.class.getName())));
    double help = median(() -> untilExit(List.of("./dso-tool", "--help")));
    board.figure("start: a bare JVM", bare, "ms");
    board.figure("start: dso-tool --help", help, "ms");
    board.atMost("start: --help, in bare JVMs", help / bare, "x", 3);
    board.atMost("start: serve, until ready", median(StartBench::untilReady), "ms", 1500);

    try (TemporaryFolder scratch = TemporaryFolder.create(); Child server = serve(scratch)) {
      server.await("ready");
      Pause.of(SETTLING);
      Duration before = server.cpu();
      Pause.of(IDLE);
      board.atMost("start: an idle server's share of a core", 100.0 * server.cpu().minus(before).toNanos() / IDLE.toNanos(), "%", 1);
    }
  }

  private static double median(Timed run) throws IOException {
    double[] millis = new double[RUNS];
    for (int i = 0; i < RUNS; i++) {
      millis[i] = run.millis();
    }
    Arrays.sort(millis);
    return millis[RUNS / 2];
  }

  private static double untilExit(List<String> command) throws IOException {
    long start = System.nanoTime();
    try (Child child = new Child(command)) {
      child.await("Usage");
      child.awaitExit();
      return (System.nanoTime() - start) / 1e6;
    }
  }

  private static double untilReady() throws IOException {
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      long start = System.nanoTime();
      try (Child server = serve(scratch)) {
        server.await("ready");
        return (System.nanoTime() - start) / 1e6;
      }
    }
  }

  /** Every tier of both games, on a new store. */
  private static Child serve(TemporaryFolder scratch) throws IOException {
    List<String> command = new ArrayList<>(List.of("./dso-tool", "serve", "--data", scratch.path().toString()));
    Arrays.stream(Game.values()).flatMap(game -> Tier.of(game).stream()).forEach(tier -> command.add("--" + tier.id() + "-port=0"));
    return new Child(command);
  }
}
