package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.host.Tier;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuddyTest extends OnTheSpeedway {
  @Test
  void onlyTheKeyOfThatPersonaLetsItIn() {
    Probe anna = track.player("anna");
    track.player("bert");
    Probe probe = track.dial(Tier.BUDDY, "10.0.0.1");

    assertThat(List.of("PSET", "RGET", "RADD", "RDEL", "PADD", "SEND"))
        .allMatch(verb -> probe.codeOf(verb, "USER", "anna").equals("auth"));
    assertThat(probe.codeOf("AUTH", "USER", "bert/cso", "LKEY", anna.key)).isEqualTo("auth");
    assertThat(probe.codeOf("AUTH", "USER", "anna/cso", "LKEY", "0".repeat(32))).isEqualTo("auth");
    track.pass(16);
    assertThat(probe.closed).isTrue();
  }

  @Test
  void rostersOutliveARestartAndPresenceFollowsThem() {
    track.player("bert").hangUp();
    Probe anna = messenger("anna");
    assertThat(
            anna.ok("RADD", "ID", 101, "LIST", "B", "USER", "BERT@x", "GROUP", "pals")
                .text("FUSR", 31))
        .isEqualTo("bert");
    ReceivedFrame unknown = anna.ask("RADD", "ID", 102, "LIST", "B", "USER", "nobody");
    assertThat(unknown.code() + unknown.number("ID")).isEqualTo("user102");

    restart();
    anna = messenger("anna");
    assertThat(anna.verbs()).containsExactly("ROST", "PGET");
    assertThat(anna.take("ROST", "ID", "USER", "GROUP")).containsExactly("1 bert pals");
    Probe bert = messenger("bert");
    bert.ok("PSET", "SHOW", "AWAY", "STAT", "en=\"100%25\"\n");
    bert.send("DISC");
    track.pass(1);
    assertThat(bert.closed).isTrue();
    assertThat(anna.take("PGET", "SHOW", "PROD", "STAT"))
        .containsExactly("DISC  ", "CHAT is online ", "AWAY is online en=\"100%25\"\n", "DISC  ");

    anna.ok("RDEL", "ID", 103, "LIST", "B", "USER", "bert");
    Probe again = messenger("bert");
    assertThat(anna.take("PGET")).isEmpty();
    anna.ok("PADD", "USER", "bert");
    anna.ok("PDEL", "USER", "bert");
    again.hangUp();
    assertThat(anna.take("PGET", "SHOW")).containsExactly("CHAT");
    assertThat(anna.ok("RGET", "LIST", "B", "ID", 1).number("SIZE")).isZero();
  }

  @Test
  void aBlockHidesPresenceAndStopsMessages() {
    Probe anna = messenger("anna");
    Probe bert = messenger("bert");
    bert.ok("RADD", "LIST", "B", "USER", "anna");
    anna.ok("RADD", "LIST", "I", "USER", "bert");
    assertThat(bert.take("PGET", "SHOW")).containsExactly("CHAT", "DISC");

    restart();
    bert = messenger("bert");
    anna = messenger("anna");
    assertThat(anna.take("ROST", "ID", "USER")).containsExactly("2 bert");
    assertThat(bert.take("PGET", "SHOW")).containsOnly("DISC");
    assertThat(bert.codeOf("SEND", "USER", "anna", "BODY", "hi")).isEqualTo("user");
    anna.ok("RDEL", "LIST", "I", "USER", "bert");
    bert.ok("SEND", "USER", "anna", "BODY", "hi again");
    assertThat(bert.take("PGET", "SHOW")).containsExactly("CHAT");
    assertThat(anna.take("RECV", "USER", "BODY")).endsWith("bert hi again");
  }

  @Test
  void messagesAreHeldUntilTheyCanBeReadAndComeAgainOnlyAfterARace() {
    track.player("bert");
    Probe anna = messenger("anna");
    anna.ok("SEND", "USER", "bert", "BODY", "expires", "SECS", 60);
    anna.ok("SEND", "USER", "bert", "BODY", "first", "SECS", 259_200);
    restart();
    track.pass(62);

    Probe bert = signedIn("bert");
    bert.ok("RGET", "LIST", "B", "ID", 1);
    assertThat(bert.take("RECV")).isEmpty();
    bert.ok("RGET", "LIST", "I", "ID", 2);
    assertThat(bert.take("RECV", "USER", "BODY")).containsExactly("anna first");

    bert.ok("PSET", "SHOW", "PASS");
    messenger("anna").ok("SEND", "USER", "bert", "BODY", "second");
    assertThat(bert.take("RECV")).isEmpty();
    bert.ok("PSET", "SHOW", "CHAT");
    assertThat(bert.take("RECV")).isEmpty();
    bert.ok("RGET", "LIST", "I", "ID", 2);
    track.pass(2);
    assertThat(bert.take("RECV", "BODY")).containsExactly("first", "second");
    assertThat(messenger("bert").take("RECV")).isEmpty();
    assertThat(bert.closed).isTrue();
  }

  @Test
  void rostersAndMailboxesHaveAnEnd() {
    Probe anna = messenger("anna");
    List<String> names =
        IntStream.range(0, 26).mapToObj(n -> track.player("pal" + n).name).toList();

    assertThat(names.stream().map(name -> anna.codeOf("RADD", "LIST", "B", "USER", name)))
        .endsWith("", "rsrc")
        .containsOnlyOnce("rsrc");
    assertThat(IntStream.range(0, 21).mapToObj(n -> anna.codeOf("SEND", "USER", "pal0", "BODY", n)))
        .endsWith("", "rsrc");
  }

  @Test
  void aPlayerInTheLobbyWithoutItsMessengerCanBeChallengedUnlessItBlocks() {
    Probe cleo = messenger("cleo");
    Probe blocker = messenger("bert");
    blocker.ok("RADD", "LIST", "I", "USER", "cleo");
    blocker.hangUp();
    Probe bert = track.player("bert");
    Probe anna = messenger("anna");
    Stream.of(anna, cleo).forEach(each -> each.ok("RADD", "LIST", "B", "USER", "bert"));

    assertThat(anna.take("PGET", "SHOW", "PROD")).containsExactly("CHAT is online");
    assertThat(cleo.take("PGET", "SHOW")).containsOnly("DISC");
    bert.hangUp();
    track.pass(2);
    assertThat(anna.take("PGET", "SHOW")).containsExactly("DISC");
  }

  @ParameterizedTest
  @CsvSource({"breaks, true", "says goodbye, false", "comes back, false"})
  void theLobbyIsDroppedThirtySecondsAfterTheMessenger(String what, boolean dropped) {
    Probe lobby = track.player("anna");
    Probe messenger = track.dial(Tier.BUDDY, "10.0.0.1");
    messenger.ok("AUTH", "USER", "anna", "LKEY", lobby.key);
    if (what.equals("says goodbye")) {
      messenger.send("DISC");
    }
    messenger.hangUp();
    track.pass(29);
    assertThat(lobby.closed).isFalse();
    if (what.equals("comes back")) {
      track.dial(Tier.BUDDY, "10.0.0.1").ok("AUTH", "USER", "anna", "LKEY", lobby.key);
    }
    track.pass(3);

    assertThat(lobby.closed).isEqualTo(dropped);
  }

  @Test
  void beingAddedIsToldOnceAndBeingBlockedNever() {
    Probe anna = messenger("anna");
    Probe bert = messenger("bert");
    Probe cleo = messenger("cleo");
    bert.ok("RADD", "LIST", "B", "USER", "anna");
    cleo.ok("RADD", "LIST", "B", "USER", "anna");
    cleo.ok("RADD", "LIST", "I", "USER", "anna");
    track.pass(2);
    bert.ok("RADD", "LIST", "B", "USER", "anna");
    anna.ok("PSET", "SHOW", "PASS");
    anna.ok("PSET", "SHOW", "CHAT");
    track.pass(2);

    assertThat(anna.take("RECV", "BODY")).containsExactly("bert has added you as a buddy.");
  }

  @Test
  void aSearchFindsNamesByTheirStart() {
    Stream.of("bert", "Berta", "b%rt").forEach(track::player);
    Probe anna = messenger("anna");

    assertThat(anna.ok("USCH", "ID", 7, "USER", "BER").number("SIZE")).isEqualTo(2);
    anna.ok("USCH", "ID", 8, "USER", "b%", "MAXR", 5);
    assertThat(anna.take("ROST", "ID", "USER")).containsExactly("7 bert", "7 Berta", "8 b%rt");
  }

  @Test
  void deletedBuddiesCannotPileUp() {
    Probe anna = messenger("anna");
    Probe bert = track.player("bert");
    for (int n = 0; n < 200; n++) {
      bert.ok("cper", "PERS", "pal");
      anna.ok("RADD", "LIST", "B", "USER", "pal");
      bert.ok("dper", "PERS", "pal");
    }

    assertThat(anna.codeOf("RADD", "LIST", "B", "USER", "bert")).isEqualTo("rsrc");
    assertThat(messenger("anna").codeOf("RADD", "LIST", "B", "USER", "bert")).isEmpty();
  }

  /** Its lobby connection is gone, as during a race. */
  private Probe signedIn(String name) {
    Probe lobby = track.player(name);
    lobby.hangUp();
    Probe probe = track.dial(Tier.BUDDY, "10.0.0.1");
    probe.ok("AUTH", "USER", name + "/cso/nascar-ps2-2004", "LKEY", lobby.key);
    probe.ok("PSET", "SHOW", "CHAT", "PROD", "is online");
    return probe;
  }

  private Probe messenger(String name) {
    Probe probe = signedIn(name);
    probe.ok("RGET", "LIST", "B", "ID", 1);
    probe.ok("RGET", "LIST", "I", "ID", 2);
    return probe;
  }
}
