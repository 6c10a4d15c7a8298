package dsotool.bench;

import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.files.TemporaryFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How soon the launcher answers, and what a server costs when nobody is there. */
final class StartBench {
  private static final int RUNS = 11;
  private static final Duration SETTLING = Duration.ofSeconds(10);
  private static final Duration IDLE = Duration.ofSeconds(30);

  private StartBench() {}

  private interface Timed {
    double millis() throws IOException;
  }

  static void run(Scoreboard board) throws IOException {
    board.figure(
        "start: dso-tool --help", median(() -> untilExit(List.of("./dso-tool", "--help"))), "ms");
    board.atMost("start: serve, until ready", median(StartBench::untilReady), "ms", 1500);

    try (TemporaryFolder scratch = TemporaryFolder.create();
        Child server = serve(scratch)) {
      server.await("ready");
      Pause.of(SETTLING);
      Duration before = server.cpu();
      Pause.of(IDLE);
      board.atMost(
          "start: an idle server's share of a core",
          100.0 * server.cpu().minus(before).toNanos() / IDLE.toNanos(),
          "%",
          1);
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
    List<String> command =
        new ArrayList<>(List.of("./dso-tool", "serve", "--data", scratch.path().toString()));
    Arrays.stream(Game.values())
        .flatMap(game -> Tier.of(game).stream())
        .forEach(tier -> command.add("--" + tier.id() + "-port=0"));
    return new Child(command);
  }
}
