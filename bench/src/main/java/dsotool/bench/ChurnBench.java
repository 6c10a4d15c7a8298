package dsotool.bench;

import dsotool.bot.pc.play.Bot;
import dsotool.db.load.ClientData;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.files.TemporaryFolder;
import dsotool.net.Hosts;
import dsotool.net.Loop;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.ps2.Frame;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Whether memory is back where it began after ten thousand connections to each game. */
final class ChurnBench {
  private static final int CONNECTIONS = 10_000;

  /** A PC visit is four connections: login, character, login, map. */
  private static final Battlefield WAVE = new Battlefield(250, 100, 100);

  private static final int WAVES = CONNECTIONS / 4 / WAVE.players();

  /** Longer than a goodbye lingers, and than any timeout of a connection that has ended. */
  private static final Duration SETTLING = Duration.ofSeconds(4);

  private ChurnBench() {}

  static void run(Scoreboard board) throws IOException {
    try (TemporaryFolder scratch = TemporaryFolder.create();
        RealNetwork network = new RealNetwork();
        Server server =
            Server.start(
                network,
                new ServerSettings(
                    Hosting.onFreePorts(
                        Stream.of(Game.values()).flatMap(game -> Tier.of(game).stream()).toList()),
                    scratch.path(),
                    null,
                    1,
                    () -> PcSettings.defaults(ClientData.loadSample())))) {
      Loop bots = network.newLoop("bots");
      wave(server, bots);
      double before = liveMegabytes();
      for (int i = 0; i < WAVES; i++) {
        wave(server, bots);
      }
      board.figure("churn: live heap at the start", before, "MB");
      board.atMost(
          "churn: its growth after 10,000 connections to each game",
          liveMegabytes() - before,
          "MB",
          1);
    }
  }

  private static void wave(Server server, Loop bots) throws IOException {
    List<CompletableFuture<Bot.Report>> visits =
        WAVE.play(bots, server.address(Tier.LOGIN), Duration.ofMillis(4), Duration.ZERO);
    for (int i = 0; i < CONNECTIONS / WAVES; i++) {
      try (Socket console = new Socket()) {
        console.connect(Hosts.toSocket(server.address(Tier.LOBBY)));
        console.getOutputStream().write(Frame.empty("news").toBytes());
        if (console.getInputStream().read() < 0) {
          throw new IllegalStateException("the lobby did not answer");
        }
      }
    }
    visits.stream()
        .map(visit -> visit.join().problem())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(
            problem -> {
              throw new IllegalStateException("a bot " + problem);
            });
  }

  private static double liveMegabytes() {
    Pause.of(SETTLING);
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
  }
}
