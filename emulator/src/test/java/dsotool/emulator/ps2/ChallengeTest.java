package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.RaceStart;
import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.bot.ps2.console.Screen;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest extends LobbyScenario {
  private RawConsole anna;
  private RawConsole bert;

  @BeforeEach
  void annChallengesBob() {
    anna = ps2.playerInEast("anna");
    bert = ps2.playerInEast("bert");
    negotiate(anna, bert, "w893m_a017l_g");
    assertThat(heardBy(bert)).containsExactly("anna w893m_a017l_g P3");
  }

  @Test
  void bothGetOneMatchingStartInEitherOrderAndCanRaceAgain() {
    negotiate(bert, anna, "ACPT");
    assertThat(heardBy(anna)).containsExactly("bert ACPT P3");
    bert.ok("chal", "PERS", "anna");
    assertThat(bert.take("+ses")).isEmpty();
    anna.ok("chal", "PERS", "bert", "HOST", 1);

    RaceStart anns = sessionOf(anna);
    RaceStart bobs = sessionOf(bert);
    assertThat(anns)
        .isEqualTo(
            new RaceStart(
                "anna", "anna", "bert", Ps2TestServer.ip("203.0.113.2"), bobs.seed(), bobs.when()));
    assertThat(bobs)
        .isEqualTo(
            new RaceStart(
                "bert", "anna", "anna", Ps2TestServer.ip("203.0.113.1"), anns.seed(), anns.when()));

    ReceivedFrame rematch = ps2.startRace(bert, anna);
    assertThat(rematch.text("HOST", 31)).isEqualTo("bert");
    assertThat(rematch.epoch("WHEN")).isGreaterThan(anns.when());
    ps2.pass(130);
    assertThat(anna.take("+ses")).hasSize(1);
    assertThat(heardBy(anna)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"DECL", "BLOC"})
  void aRefusalEndsItAndClearsAnEarlyCommitment(String answer) {
    anna.ok("chal", "PERS", "bert", "HOST", 1);
    negotiate(bert, anna, answer);
    bert.ok("chal", "PERS", "anna");
    ps2.pass(130);

    assertThat(heardBy(anna)).containsExactly("bert " + answer + " P3");
    assertThat(anna.take("+ses")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"withdraws", "cancels", "leaves", "disconnects", "challenges another"})
  void theOtherIsToldOnceWhenTheChallenger(String how) {
    switch (how) {
      case "withdraws" -> negotiate(anna, bert, "DECL");
      case "cancels" -> anna.ok("chal", "PERS", "*");
      case "leaves" -> anna.ok("move", "NAME", "");
      case "disconnects" -> anna.hangUp();
      default -> negotiate(anna, ps2.playerInEast("cleo"), "token");
    }
    assertThat(heardBy(bert)).containsExactly("anna DECL P3");
    ps2.pass(130);
    assertThat(heardBy(bert)).isEmpty();
  }

  @Test
  void anOfferLapsesAfterTwoMinutesAndALoneCommitmentAfterThirtySeconds() {
    ps2.pass(119);
    assertThat(heardBy(bert)).isEmpty();
    ps2.pass(2);
    assertThat(heardBy(bert)).containsExactly("anna DECL P3");
    assertThat(heardBy(anna)).containsExactly("bert DECL P3");

    anna.ok("chal", "PERS", "bert");
    ps2.pass(31);
    assertThat(heardBy(anna)).containsExactly("bert DECL P3");
    bert.ok("chal", "PERS", "anna");
    assertThat(bert.take("+ses")).isEmpty();
  }

  @Test
  void onlySomeoneElseInTheRoomCanBeRaced() {
    RawConsole cleo = ps2.player("cleo");
    assertThat(Stream.of("cleo", "anna", "nobody").map(name -> anna.codeOf("chal", "PERS", name)))
        .containsExactly("nrom", "uusr", "uusr");

    ps2.startRace(anna, bert);
    bert.hangUp();
    assertThat(cleo.codeOf("mesg", "PRIV", "bert", "TEXT", "hi")).isEqualTo("ingm");
    ps2.player("bert").hangUp();
    assertThat(cleo.codeOf("mesg", "PRIV", "bert", "TEXT", "hi")).isEqualTo("uusr");
  }

  @ParameterizedTest
  @CsvSource({
    // Two consoles behind one address.
    "203.0.113.77, 192.168.1.5, 203.0.113.77, 192.168.1.6, 192.168.1.6, 192.168.1.5",
    // Two emulators that both claim PCSX2's made-up address.
    "192.168.1.9, 192.0.2.100, 192.168.1.9, 192.0.2.100, 192.168.1.9, 192.168.1.9",
    // One on the server's own machine, and one on its network.
    "127.0.0.1, 192.0.2.100, 203.0.113.77, 10.0.0.2, 203.0.113.77, 198.51.100.1",
    "192.168.1.5, 192.168.1.5, 203.0.113.77, 10.0.0.2, 203.0.113.77, 198.51.100.1"
  })
  void eachStartHoldsAnAddressThatItsReaderCanReach(
      String hostSource,
      String hostOwn,
      String guestSource,
      String guestOwn,
      String hostDials,
      String guestDials) {
    RawConsole host = seated("host", hostSource, hostOwn);
    RawConsole guest = seated("guest", guestSource, guestOwn);

    assertThat(ps2.startRace(host, guest).text("ADDR", 15)).isEqualTo(hostDials);
    assertThat(guest.take("+ses", "FROM")).containsExactly(guestDials);
  }

  private RawConsole seated(String name, String source, String own) {
    RawConsole raw = ps2.dial(Tier.LOBBY, source);
    raw.ok("addr", "ADDR", own);
    raw.withKey().playAs(name).ok("move", "NAME", "W.West");
    return raw;
  }

  private static void negotiate(RawConsole from, RawConsole to, String text) {
    from.ok("mesg", "PRIV", to.name, "TEXT", text, "ATTR", "3");
  }

  private static List<String> heardBy(RawConsole raw) {
    return raw.take("+msg", "N", "T", "F");
  }

  private static RaceStart sessionOf(RawConsole raw) {
    Screen screen = new Screen();
    screen.push(raw.only("+ses"));
    return screen.session().orElseThrow();
  }
}
