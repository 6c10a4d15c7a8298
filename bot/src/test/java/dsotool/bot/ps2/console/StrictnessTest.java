package dsotool.bot.ps2.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.bot.Violation;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.Frame;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The console must stumble where the game does, or passing it would prove nothing. */
class StrictnessTest {
  private final Screen screen = new Screen();

  @Test
  void keysAreFoundAsTheGameFindsThem() {
    ReceivedFrame unescaped = received("+msg", "T=\"hi F:B\"\nF=\nN=ann lee\n");
    assertThat(unescaped.flags("F", 0)).as("quotes do not hide a field").isEqualTo(Flags.BROADCAST);
    assertThat(unescaped.text("n", 31)).isEqualTo("ann lee");
    assertThat(received("auth", "A=1\n =\nB=2\n").has("B")).isFalse();
    assertThat(received("auth", "N='tis\n").text("N", 2)).isEqualTo("ti");
    assertThat(ReceivedFrame.of(new Frame("addr", "", "PORT=10901")).number("PORT"))
        .isEqualTo(1090);
  }

  @Test
  void missingFieldsDoTheHarmThatTheyDoInTheGame() {
    screen.push(received("+rom", "I=1\nN=E.East\nT=5\n"));
    screen.push(received("+pop", "Z=\"0/1 1/9\"\n"));
    assertThat(screen.rooms()).containsExactly(new Screen.RoomRow("E.East", true, 5));

    screen.push(received("+who", "N=ann\nRI=1\nR=E.East\n"));
    screen.push(received("+usr", "I=2\nN=bob\nT=2\n"));
    screen.moved(new ReceivedFrame("move", "full", ""));
    assertThat(screen.roomName()).isEmpty();
    assertThat(screen.users()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "+usr, I=1|N=ann|T=1, challenge itself",
    "+usr, I=2, lacks T",
    "+msg, FROM=bob|TEXT=hi, lacks N",
    "+snp, N=bob|R=1|P=0|S=0, is lost",
    "+ses, NAME=a|SELF=a|HOST=a|OPPO=b|P1=a|P2=b|P3=|P4=|ADDR=3232235777|FROM=|SEED=1|WHEN=1|AUTH=,"
        + " no dotted address"
  })
  void aPushThatWouldBreakTheGameIsAViolation(String verb, String fields, String problem) {
    screen.push(received("+who", "N=ann\nRI=0\n"));
    assertThatThrownBy(() -> screen.push(received(verb, fields.replace('|', '\n'))))
        .isInstanceOf(Violation.class)
        .hasMessageContaining(problem);
  }

  @ParameterizedTest
  @CsvSource({
    "skey, '', ADDR=1.2.3.4$, skey came when @dir was due",
    "@dir, '', ADDR=1.2.3.4, closing NUL",
    "@dir, auth, $, ends the session",
    "@dir, '', ADDR=1.2.3.4|PORT=1|DIRECT=0$, DIRECT",
    "@dir, '', DOWN=Closed$, says: Closed",
    "+xyz, '', $, silent for 60 s"
  })
  void aBadAnswerEndsTheSignIn(String verb, String code, String body, String problem) {
    SimulatedNetwork network = new SimulatedNetwork(1);
    TcpPort directory =
        network.listenTcp(
            Address.loopback(0),
            connection -> {
              connection.send(
                  new Frame(verb, code, body.replace('|', '\n').replace('$', '\0')).toBytes());
              return TcpReceiver.DEAF;
            });
    CompletableFuture<?> signIn =
        new Console(network, directory.address(), new ConsoleIdentity("ann", "secret", Address.ANY))
            .signIn();

    assertThat(network.runUntil(signIn::isDone, Duration.ofSeconds(61))).isTrue();
    assertThatThrownBy(signIn::join).hasMessageContaining(problem);
  }

  private static ReceivedFrame received(String verb, String body) {
    return ReceivedFrame.of(new Frame(verb, "", body + "\0"));
  }
}
