package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.RaceStart;
import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.bot.ps2.console.Screen;
import dsotool.emulator.host.Tier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest extends OnTheSpeedway {
  private Probe anna;
  private Probe bert;

  @BeforeEach
  void annChallengesBob() {
    anna = track.playerInEast("anna");
    bert = track.playerInEast("bert");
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
                "anna", "anna", "bert", Speedway.ip("203.0.113.2"), bobs.seed(), bobs.when()));
    assertThat(bobs)
        .isEqualTo(
            new RaceStart(
                "bert", "anna", "anna", Speedway.ip("203.0.113.1"), anns.seed(), anns.when()));

    ReceivedFrame rematch = track.startRace(bert, anna);
    assertThat(rematch.text("HOST", 31)).isEqualTo("bert");
    assertThat(rematch.epoch("WHEN")).isGreaterThan(anns.when());
    track.pass(130);
    assertThat(anna.take("+ses")).hasSize(1);
    assertThat(heardBy(anna)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"DECL", "BLOC"})
  void aRefusalEndsItAndClearsAnEarlyCommitment(String answer) {
    anna.ok("chal", "PERS", "bert", "HOST", 1);
    negotiate(bert, anna, answer);
    bert.ok("chal", "PERS", "anna");
    track.pass(130);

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
      default -> negotiate(anna, track.playerInEast("cleo"), "token");
    }
    assertThat(heardBy(bert)).containsExactly("anna DECL P3");
    track.pass(130);
    assertThat(heardBy(bert)).isEmpty();
  }

  @Test
  void anOfferLapsesAfterTwoMinutesAndALoneCommitmentAfterThirtySeconds() {
    track.pass(119);
    assertThat(heardBy(bert)).isEmpty();
    track.pass(2);
    assertThat(heardBy(bert)).containsExactly("anna DECL P3");
    assertThat(heardBy(anna)).containsExactly("bert DECL P3");

    anna.ok("chal", "PERS", "bert");
    track.pass(31);
    assertThat(heardBy(anna)).containsExactly("bert DECL P3");
    bert.ok("chal", "PERS", "anna");
    assertThat(bert.take("+ses")).isEmpty();
  }

  @Test
  void onlySomeoneElseInTheRoomCanBeRaced() {
    Probe cleo = track.player("cleo");
    assertThat(Stream.of("cleo", "anna", "nobody").map(name -> anna.codeOf("chal", "PERS", name)))
        .containsExactly("nrom", "uusr", "uusr");

    track.startRace(anna, bert);
    bert.hangUp();
    assertThat(cleo.codeOf("mesg", "PRIV", "bert", "TEXT", "hi")).isEqualTo("ingm");
    track.player("bert").hangUp();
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
    Probe host = seated("host", hostSource, hostOwn);
    Probe guest = seated("guest", guestSource, guestOwn);

    assertThat(track.startRace(host, guest).text("ADDR", 15)).isEqualTo(hostDials);
    assertThat(guest.take("+ses", "FROM")).containsExactly(guestDials);
  }

  private Probe seated(String name, String source, String own) {
    Probe probe = track.dial(Tier.LOBBY, source);
    probe.ok("addr", "ADDR", own);
    probe.withKey().playAs(name).ok("move", "NAME", "W.West");
    return probe;
  }

  private static void negotiate(Probe from, Probe to, String text) {
    from.ok("mesg", "PRIV", to.name, "TEXT", text, "ATTR", "3");
  }

  private static List<String> heardBy(Probe probe) {
    return probe.take("+msg", "N", "T", "F");
  }

  private static RaceStart sessionOf(Probe probe) {
    Screen screen = new Screen();
    screen.push(probe.only("+ses"));
    return screen.session().orElseThrow();
  }
}
