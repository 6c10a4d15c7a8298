package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.Received;
import dsotool.emulator.host.Tier;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BuddyTest extends OnTheSpeedway {
  @Test
  void onlyTheKeyOfThatPersonaLetsItIn() {
    Probe ann = track.player("ann");
    track.player("bob");
    Probe probe = track.dial(Tier.BUDDY, "10.0.0.1");

    assertThat(List.of("PSET", "RGET", "RADD", "RDEL", "PADD", "SEND"))
        .allMatch(verb -> probe.codeOf(verb, "USER", "ann").equals("auth"));
    assertThat(probe.codeOf("AUTH", "USER", "bob/cso", "LKEY", ann.key)).isEqualTo("auth");
    assertThat(probe.codeOf("AUTH", "USER", "ann/cso", "LKEY", "0".repeat(32))).isEqualTo("auth");
    track.pass(16);
    assertThat(probe.closed).isTrue();
  }

  @Test
  void rostersOutliveARestartAndPresenceFollowsThem() {
    track.player("bob");
    Probe ann = messenger("ann");
    assertThat(
            ann.ok("RADD", "ID", 101, "LIST", "B", "USER", "BOB@x", "GROUP", "pals")
                .text("FUSR", 31))
        .isEqualTo("bob");
    Received unknown = ann.ask("RADD", "ID", 102, "LIST", "B", "USER", "nobody");
    assertThat(unknown.code() + unknown.number("ID")).isEqualTo("user102");

    restart();
    ann = messenger("ann");
    assertThat(ann.verbs()).containsExactly("ROST", "PGET");
    assertThat(ann.take("ROST", "ID", "USER", "GROUP")).containsExactly("1 bob pals");
    Probe bob = messenger("bob");
    bob.ok("PSET", "SHOW", "AWAY", "STAT", "en=\"100%25\"\n");
    bob.send("DISC");
    track.pass(1);
    assertThat(bob.closed).isTrue();
    assertThat(ann.take("PGET", "SHOW", "PROD", "STAT"))
        .containsExactly("DISC  ", "CHAT is online ", "AWAY is online en=\"100%25\"\n", "DISC  ");

    ann.ok("RDEL", "ID", 103, "LIST", "B", "USER", "bob");
    Probe again = messenger("bob");
    assertThat(ann.take("PGET")).isEmpty();
    ann.ok("PADD", "USER", "bob");
    ann.ok("PDEL", "USER", "bob");
    again.hangUp();
    assertThat(ann.take("PGET", "SHOW")).containsExactly("CHAT");
    assertThat(ann.ok("RGET", "LIST", "B", "ID", 1).number("SIZE")).isZero();
  }

  @Test
  void aBlockHidesPresenceAndStopsMessages() {
    Probe ann = messenger("ann");
    Probe bob = messenger("bob");
    bob.ok("RADD", "LIST", "B", "USER", "ann");
    ann.ok("RADD", "LIST", "I", "USER", "bob");
    assertThat(bob.take("PGET", "SHOW")).containsExactly("CHAT", "DISC");

    restart();
    bob = messenger("bob");
    ann = messenger("ann");
    assertThat(ann.take("ROST", "ID", "USER")).containsExactly("2 bob");
    assertThat(bob.take("PGET", "SHOW")).containsOnly("DISC");
    assertThat(bob.codeOf("SEND", "USER", "ann", "BODY", "hi")).isEqualTo("user");
    ann.ok("RDEL", "LIST", "I", "USER", "bob");
    bob.ok("SEND", "USER", "ann", "BODY", "hi again");
    assertThat(bob.take("PGET", "SHOW")).containsExactly("CHAT");
    assertThat(ann.take("RECV", "USER", "BODY")).containsExactly("bob hi again");
  }

  @Test
  void messagesAreHeldUntilTheyCanBeReadAndComeOnce() {
    track.player("bob");
    Probe ann = messenger("ann");
    ann.ok("SEND", "USER", "bob", "BODY", "expires", "SECS", 60);
    ann.ok("SEND", "USER", "bob", "BODY", "first", "SECS", 259_200);
    restart();
    track.pass(62);

    Probe bob = signedIn("bob");
    bob.ok("RGET", "LIST", "B", "ID", 1);
    assertThat(bob.take("RECV")).isEmpty();
    bob.ok("RGET", "LIST", "I", "ID", 2);
    assertThat(bob.take("RECV", "USER", "BODY")).containsExactly("ann first");

    bob.ok("PSET", "SHOW", "PASS");
    messenger("ann").ok("SEND", "USER", "bob", "BODY", "second");
    assertThat(bob.take("RECV")).isEmpty();
    bob.ok("PSET", "SHOW", "CHAT");
    assertThat(bob.take("RECV", "BODY")).containsExactly("second");
    assertThat(messenger("bob").take("RECV")).isEmpty();
    assertThat(bob.closed).isTrue();
  }

  @Test
  void rostersAndMailboxesHaveAnEnd() {
    Probe ann = messenger("ann");
    List<String> names =
        IntStream.range(0, 26).mapToObj(n -> track.player("pal" + n).name).toList();

    assertThat(names.stream().map(name -> ann.codeOf("RADD", "LIST", "B", "USER", name)))
        .endsWith("", "rsrc")
        .containsOnlyOnce("rsrc");
    assertThat(IntStream.range(0, 21).mapToObj(n -> ann.codeOf("SEND", "USER", "pal0", "BODY", n)))
        .endsWith("", "rsrc");
  }

  @Test
  void deletedBuddiesCannotPileUp() {
    Probe ann = messenger("ann");
    Probe bob = track.player("bob");
    for (int n = 0; n < 200; n++) {
      bob.ok("cper", "PERS", "pal");
      ann.ok("RADD", "LIST", "B", "USER", "pal");
      bob.ok("dper", "PERS", "pal");
    }

    assertThat(ann.codeOf("RADD", "LIST", "B", "USER", "bob")).isEqualTo("rsrc");
    assertThat(messenger("ann").codeOf("RADD", "LIST", "B", "USER", "bob")).isEmpty();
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
