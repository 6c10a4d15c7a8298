package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.RawConsole;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuddyTest extends LobbyScenario {
  @Test
  void onlyTheKeyOfThatPersonaLetsItIn() {
    RawConsole anna = ps2.player("anna");
    ps2.player("bert");
    RawConsole raw = ps2.dial(Tier.BUDDY, "10.0.0.1");

    assertThat(List.of("PSET", "RGET", "RADD", "RDEL", "PADD", "SEND"))
        .allMatch(verb -> raw.codeOf(verb, "USER", "anna").equals("auth"));
    assertThat(raw.codeOf("AUTH", "USER", "bert/cso", "LKEY", anna.key)).isEqualTo("auth");
    assertThat(raw.codeOf("AUTH", "USER", "anna/cso", "LKEY", "0".repeat(32))).isEqualTo("auth");
    ps2.pass(16);
    assertThat(raw.closed).isTrue();
  }

  @Test
  void rostersOutliveARestartAndPresenceFollowsThem() {
    ps2.player("bert").hangUp();
    RawConsole anna = messenger("anna");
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
    RawConsole bert = messenger("bert");
    bert.ok("PSET", "SHOW", "AWAY", "STAT", "en=\"100%25\"\n");
    bert.send("DISC");
    ps2.pass(1);
    assertThat(bert.closed).isTrue();
    assertThat(anna.take("PGET", "SHOW", "PROD", "STAT"))
        .containsExactly("DISC  ", "CHAT is online ", "AWAY is online en=\"100%25\"\n", "DISC  ");

    anna.ok("RDEL", "ID", 103, "LIST", "B", "USER", "bert");
    RawConsole again = messenger("bert");
    assertThat(anna.take("PGET")).isEmpty();
    anna.ok("PADD", "USER", "bert");
    anna.ok("PDEL", "USER", "bert");
    again.hangUp();
    assertThat(anna.take("PGET", "SHOW")).containsExactly("CHAT");
    assertThat(anna.ok("RGET", "LIST", "B", "ID", 1).number("SIZE")).isZero();
  }

  @Test
  void aBlockHidesPresenceAndStopsMessages() {
    RawConsole anna = messenger("anna");
    RawConsole bert = messenger("bert");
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
    ps2.player("bert");
    RawConsole anna = messenger("anna");
    anna.ok("SEND", "USER", "bert", "BODY", "expires", "SECS", 60);
    anna.ok("SEND", "USER", "bert", "BODY", "first", "SECS", 259_200);
    restart();
    ps2.pass(62);

    RawConsole bert = signedIn("bert");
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
    ps2.pass(2);
    assertThat(bert.take("RECV", "BODY")).containsExactly("first", "second");
    assertThat(messenger("bert").take("RECV")).isEmpty();
    assertThat(bert.closed).isTrue();
  }

  @Test
  void rostersAndMailboxesHaveAnEnd() {
    RawConsole anna = messenger("anna");
    List<String> names = IntStream.range(0, 26).mapToObj(n -> ps2.player("pal" + n).name).toList();

    assertThat(names.stream().map(name -> anna.codeOf("RADD", "LIST", "B", "USER", name)))
        .endsWith("", "rsrc")
        .containsOnlyOnce("rsrc");
    assertThat(IntStream.range(0, 21).mapToObj(n -> anna.codeOf("SEND", "USER", "pal0", "BODY", n)))
        .endsWith("", "rsrc");
  }

  @Test
  void aPlayerInTheLobbyWithoutItsMessengerCanBeChallengedUnlessItBlocks() {
    RawConsole cleo = messenger("cleo");
    RawConsole blocker = messenger("bert");
    blocker.ok("RADD", "LIST", "I", "USER", "cleo");
    blocker.hangUp();
    RawConsole bert = ps2.player("bert");
    RawConsole anna = messenger("anna");
    Stream.of(anna, cleo).forEach(each -> each.ok("RADD", "LIST", "B", "USER", "bert"));

    assertThat(anna.take("PGET", "SHOW", "PROD")).containsExactly("CHAT is online");
    assertThat(cleo.take("PGET", "SHOW")).containsOnly("DISC");
    bert.hangUp();
    ps2.pass(2);
    assertThat(anna.take("PGET", "SHOW")).containsExactly("DISC");
  }

  @ParameterizedTest
  @CsvSource({"breaks, true", "says goodbye, false", "comes back, false"})
  void theLobbyIsDroppedThirtySecondsAfterTheMessenger(String what, boolean dropped) {
    RawConsole lobby = ps2.player("anna");
    RawConsole messenger = ps2.dial(Tier.BUDDY, "10.0.0.1");
    messenger.ok("AUTH", "USER", "anna", "LKEY", lobby.key);
    if (what.equals("says goodbye")) {
      messenger.send("DISC");
    }
    messenger.hangUp();
    ps2.pass(29);
    assertThat(lobby.closed).isFalse();
    if (what.equals("comes back")) {
      ps2.dial(Tier.BUDDY, "10.0.0.1").ok("AUTH", "USER", "anna", "LKEY", lobby.key);
    }
    ps2.pass(3);

    assertThat(lobby.closed).isEqualTo(dropped);
  }

  @Test
  void beingAddedIsToldOnceAndBeingBlockedNever() {
    RawConsole anna = messenger("anna");
    RawConsole bert = messenger("bert");
    RawConsole cleo = messenger("cleo");
    bert.ok("RADD", "LIST", "B", "USER", "anna");
    cleo.ok("RADD", "LIST", "B", "USER", "anna");
    cleo.ok("RADD", "LIST", "I", "USER", "anna");
    ps2.pass(2);
    bert.ok("RADD", "LIST", "B", "USER", "anna");
    anna.ok("PSET", "SHOW", "PASS");
    anna.ok("PSET", "SHOW", "CHAT");
    ps2.pass(2);

    assertThat(anna.take("RECV", "BODY")).containsExactly("bert has added you as a buddy.");
  }

  @Test
  void aSearchFindsNamesByTheirStart() {
    Stream.of("bert", "Berta", "b%rt").forEach(ps2::player);
    RawConsole anna = messenger("anna");

    assertThat(anna.ok("USCH", "ID", 7, "USER", "BER").number("SIZE")).isEqualTo(2);
    anna.ok("USCH", "ID", 8, "USER", "b%", "MAXR", 5);
    assertThat(anna.take("ROST", "ID", "USER")).containsExactly("7 bert", "7 Berta", "8 b%rt");
  }

  @Test
  void deletedBuddiesCannotPileUp() {
    RawConsole anna = messenger("anna");
    RawConsole bert = ps2.player("bert");
    for (int n = 0; n < 200; n++) {
      bert.ok("cper", "PERS", "pal");
      anna.ok("RADD", "LIST", "B", "USER", "pal");
      bert.ok("dper", "PERS", "pal");
    }

    assertThat(anna.codeOf("RADD", "LIST", "B", "USER", "bert")).isEqualTo("rsrc");
    assertThat(messenger("anna").codeOf("RADD", "LIST", "B", "USER", "bert")).isEmpty();
  }

  /** Its lobby connection is gone, as during a race. */
  private RawConsole signedIn(String name) {
    RawConsole lobby = ps2.player(name);
    lobby.hangUp();
    RawConsole raw = ps2.dial(Tier.BUDDY, "10.0.0.1");
    raw.ok("AUTH", "USER", name + "/cso/nascar-ps2-2004", "LKEY", lobby.key);
    raw.ok("PSET", "SHOW", "CHAT", "PROD", "is online");
    return raw;
  }

  private RawConsole messenger(String name) {
    RawConsole raw = signedIn(name);
    raw.ok("RGET", "LIST", "B", "ID", 1);
    raw.ok("RGET", "LIST", "I", "ID", 2);
    return raw;
  }
}
