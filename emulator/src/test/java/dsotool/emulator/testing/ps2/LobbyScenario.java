package dsotool.emulator.testing.ps2;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.host.Tier;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a simulated server of its own. */
public abstract class LobbyScenario {
  @TempDir public Path data;
  public Ps2TestServer ps2;

  public Tier[] optionalTiers() {
    return new Tier[0];
  }

  @BeforeEach
  public void open() {
    ps2 = new Ps2TestServer(data, optionalTiers());
  }

  @AfterEach
  public void close() {
    ps2.close();
  }

  public void restart() {
    close();
    open();
  }

  /**
   * A ranked result in which the first player starts from the pole; later fields yield to {@code
   * changes}.
   */
  public static void report(RawConsole reporter, ReceivedFrame session, Object... changes) {
    Stream<Object> usual =
        Stream.of(
            "WHEN",
            session.epoch("WHEN"),
            "NAME0",
            session.text("P1", 15),
            "NAME1",
            session.text("P2", 15),
            "STARTPOS0",
            1,
            "STARTPOS1",
            2,
            "FINISPOS0",
            1,
            "FINISPOS1",
            7,
            "LAPSCOMP0",
            20,
            "LAPSCOMP1",
            19,
            "LAPSLED0",
            18,
            "SET_RANKED",
            1,
            "SET_TRACKID",
            3);
    reporter.ok("rank", Stream.concat(Stream.of(changes), usual).toArray());
  }
}
