package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.Received;
import dsotool.bot.ps2.console.Screen;
import dsotool.bot.ps2.console.Session;
import dsotool.emulator.host.Tier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest extends OnTheSpeedway {
  private Probe ann;
  private Probe bob;

  @BeforeEach
  void annChallengesBob() {
    ann = track.playerInEast("ann");
    bob = track.playerInEast("bob");
    negotiate(ann, bob, "w893m_a017l_g");
    assertThat(heardBy(bob)).containsExactly("ann w893m_a017l_g P3");
  }

  @Test
  void bothGetOneMatchingStartInEitherOrderAndCanRaceAgain() {
    negotiate(bob, ann, "ACPT");
    assertThat(heardBy(ann)).containsExactly("bob ACPT P3");
    bob.ok("chal", "PERS", "ann");
    assertThat(bob.take("+ses")).isEmpty();
    ann.ok("chal", "PERS", "bob", "HOST", 1);

    Session anns = sessionOf(ann);
    Session bobs = sessionOf(bob);
    assertThat(anns)
        .isEqualTo(
            new Session("ann", "ann", "bob", Speedway.ip("203.0.113.2"), bobs.seed(), bobs.when()));
    assertThat(bobs)
        .isEqualTo(
            new Session("bob", "ann", "ann", Speedway.ip("203.0.113.1"), anns.seed(), anns.when()));

    Received rematch = track.startRace(bob, ann);
    assertThat(rematch.text("HOST", 31)).isEqualTo("bob");
    assertThat(rematch.epoch("WHEN")).isGreaterThan(anns.when());
    track.pass(130);
    assertThat(ann.take("+ses")).hasSize(1);
    assertThat(heardBy(ann)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"DECL", "BLOC"})
  void aRefusalEndsItAndClearsAnEarlyCommitment(String answer) {
    ann.ok("chal", "PERS", "bob", "HOST", 1);
    negotiate(bob, ann, answer);
    bob.ok("chal", "PERS", "ann");
    track.pass(130);

    assertThat(heardBy(ann)).containsExactly("bob " + answer + " P3");
    assertThat(ann.take("+ses")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"withdraws", "cancels", "leaves", "disconnects", "challenges another"})
  void theOtherIsToldOnceWhenTheChallenger(String how) {
    switch (how) {
      case "withdraws" -> negotiate(ann, bob, "DECL");
      case "cancels" -> ann.ok("chal", "PERS", "*");
      case "leaves" -> ann.ok("move", "NAME", "");
      case "disconnects" -> ann.hangUp();
      default -> negotiate(ann, track.playerInEast("cyd"), "token");
    }
    assertThat(heardBy(bob)).containsExactly("ann DECL P3");
    track.pass(130);
    assertThat(heardBy(bob)).isEmpty();
  }

  @Test
  void anOfferLapsesAfterTwoMinutesAndALoneCommitmentAfterThirtySeconds() {
    track.pass(119);
    assertThat(heardBy(bob)).isEmpty();
    track.pass(2);
    assertThat(heardBy(bob)).containsExactly("ann DECL P3");
    assertThat(heardBy(ann)).containsExactly("bob DECL P3");

    ann.ok("chal", "PERS", "bob");
    track.pass(31);
    assertThat(heardBy(ann)).containsExactly("bob DECL P3");
    bob.ok("chal", "PERS", "ann");
    assertThat(bob.take("+ses")).isEmpty();
  }

  @Test
  void onlySomeoneElseInTheRoomCanBeRaced() {
    Probe cyd = track.player("cyd");
    assertThat(Stream.of("cyd", "ann", "nobody").map(name -> ann.codeOf("chal", "PERS", name)))
        .containsExactly("nrom", "uusr", "uusr");

    track.startRace(ann, bob);
    bob.hangUp();
    assertThat(cyd.codeOf("mesg", "PRIV", "bob", "TEXT", "hi")).isEqualTo("ingm");
    track.player("bob").hangUp();
    assertThat(cyd.codeOf("mesg", "PRIV", "bob", "TEXT", "hi")).isEqualTo("uusr");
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

  private static Session sessionOf(Probe probe) {
    Screen screen = new Screen();
    screen.push(probe.only("+ses"));
    return screen.session().orElseThrow();
  }
}
