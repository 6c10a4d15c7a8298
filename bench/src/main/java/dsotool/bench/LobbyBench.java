package dsotool.bench;

import dsotool.bot.ps2.ConsoleFactory;
import dsotool.bot.ps2.LobbyLoad;
import dsotool.db.load.ClientData;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.ps2.Ps2Settings;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.files.TemporaryFolder;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.HdrHistogram.Histogram;

/** Two thousand consoles chatting on real sockets, from a second process, while others sign in. */
public final class LobbyBench {
  private static final LobbyLoad.Plan PLAN =
      new LobbyLoad.Plan(2000, 40, Duration.ofSeconds(5), Duration.ofSeconds(40), 5);

  /** The first replies wait for the compilers of two JVMs. */
  private static final int WARM_UP_REPLIES = 4000;

  /** Below the default, or seating the crowd alone would take minutes. */
  private static final int PASSWORD_COST = 6;

  private LobbyBench() {}

  static void run(Scoreboard board) throws IOException {
    try (TemporaryFolder scratch = TemporaryFolder.create();
        RealNetwork network = new RealNetwork();
        Server server =
            Server.start(
                network,
                new ServerSettings(
                    Hosting.onFreePorts(Tier.of(Game.PS2)),
                    scratch.path(),
                    null,
                    1,
                    () -> PcSettings.defaults(ClientData.loadSample()),
                    Ps2Settings.DEFAULT.withPasswordCost(PASSWORD_COST)));
        Child consoles = Child.java(LobbyBench.class, server.address(Tier.DIRECTORY).port())) {
      board.figure("lobby: consoles seated", Double.parseDouble(consoles.await("seated")), "");
      board.figure(
          "lobby: sign-ins meanwhile", Double.parseDouble(consoles.await("newcomers")), "");
      board.figure("lobby: median reply", Double.parseDouble(consoles.await("p50")), "ms");
      board.atMost("lobby: p99 reply", Double.parseDouble(consoles.await("p99")), "ms", 10);
    }
  }

  /** The consoles' process. */
  public static void main(String[] args) {
    Histogram nanos = new Histogram(3);
    AtomicInteger replies = new AtomicInteger();
    try (RealNetwork network = new RealNetwork()) {
      ConsoleFactory consoles =
          new ConsoleFactory(
              network.newLoop("consoles"),
              Address.loopback(Integer.parseInt(args[0])),
              Passwords.generate());
      LobbyLoad.Report report =
          LobbyLoad.start(
                  consoles,
                  PLAN,
                  latency -> {
                    if (replies.incrementAndGet() > WARM_UP_REPLIES) {
                      nanos.recordValue(latency);
                    }
                  })
              .join();
      if (report.problem() != null) {
        throw new IllegalStateException(report.problem());
      }
      System.out.printf(
          Locale.ROOT,
          "seated %d%nnewcomers %d%np50 %f%np99 %f%n",
          report.seated(),
          report.newcomers(),
          Scoreboard.millis(nanos, 50),
          Scoreboard.millis(nanos, 99));
    }
  }
}
