package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.Received;
import dsotool.cli.Run;
import dsotool.emulator.host.Tier;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccountsTest extends OnTheSpeedway {
  private static final List<String> NEED_A_PERSONA =
      List.of("move", "room", "peek", "mesg", "auxi", "chal", "rept", "rank", "snap");

  @Test
  void nothingWorksBeforeSigningIn() {
    Probe ann = track.playerInEast("ann");
    Probe stranger = track.visitor();
    List<String> needAnAccount =
        List.of("pers", "cper", "dper", "edit", "pass", "sele", "user", "onln", "quik");
    for (String verb : Stream.concat(NEED_A_PERSONA.stream(), needAnAccount.stream()).toList()) {
      assertThat(stranger.codeOf(verb, "PERS", "ann", "PRIV", "ann", "NAME", "E.East", "ROOMS", 1))
          .as(verb)
          .isEqualTo("maut");
    }
    assertThat(stranger.verbs()).isEmpty();

    stranger.withPassword("acct", "bob", "secret");
    stranger.withPassword("auth", "bob", "secret").expect();
    assertThat(NEED_A_PERSONA)
        .allMatch(verb -> stranger.codeOf(verb, "PRIV", "ann").equals("maut"));
    assertThat(stranger.codeOf("pers", "PERS", "ann")).isEqualTo("maut");
    assertThat(stranger.codeOf("dper", "PERS", "ann")).isEqualTo("iper");
    assertThat(stranger.codeOf("quik")).isEmpty();
    assertThat(ann.take("+msg")).isEmpty();
    assertThat(track.dial(Tier.DIRECTORY, "10.0.0.1").codeOf("auth")).isEqualTo("badc");
  }

  @Test
  void theSignUpFormIsCheckedFieldByField() {
    track.player("ann");
    Probe probe = track.visitor();
    String password = probe.cipher.encipher("secret");

    assertThat(probe.withPassword("acct", "ANN", "secret").code()).isEqualTo("dupl");
    assertThat(probe.withPassword("acct", "x".repeat(17), "secret").code()).isEqualTo("elen");
    assertThat(probe.withPassword("acct", "a\nb", "secret").code()).isEqualTo("inam");
    assertThat(probe.withPassword("acct", "bob", "abc").code()).isEqualTo("pass");
    assertThat(probe.codeOf("acct", "NAME", "bob", "PASS", "plain text")).isEqualTo("pass");
    assertThat(probe.codeOf("acct", "NAME", "bob")).isEqualTo("miss");
    for (String field : List.of("MAIL", "BORN", "GEND", "SPAM")) {
      assertThat(probe.codeOf("acct", "NAME", "bob", "PASS", password, field, "?"))
          .isEqualToIgnoringCase(field);
    }
    assertThat(probe.withPassword("auth", "bob", "secret").code()).isEqualTo("imst");
    assertThat(probe.codeOf("lost", "NAME", "ann")).isEqualTo("neml");
  }

  @Test
  void anAccountHasFourPersonas() {
    Probe ann = track.player("ann");
    assertThat(List.of("ab", "a,b", "a.b", "a@b", "a/b", "a\"b", "x".repeat(13)))
        .allMatch(name -> ann.codeOf("cper", "PERS", name).equals("iper"));
    assertThat(ann.codeOf("cper", "PERS", "ANN")).isEqualTo("dupl");
    List.of("Big Ann", "'tis N=x", "x'); --").forEach(name -> ann.ok("cper", "PERS", name));
    assertThat(ann.codeOf("cper", "PERS", "fifth")).isEqualTo("maxp");
    ann.ok("dper", "PERS", "ANN");
    assertThat(ann.codeOf("move", "NAME", "E.East")).isEqualTo("maut");
    ann.ok("cper", "PERS", "fifth");

    restart();
    assertThat(track.visitor().withPassword("auth", "ann", Speedway.PASSWORD).list("PERSONAS"))
        .containsExactly("Big Ann", "'tis N=x", "x'); --", "fifth");
  }

  @Test
  void editingNeedsTheCurrentPassword() {
    Probe ann = track.player("ann");
    assertThat(ann.codeOf("edit", "PASS", "wrong", "MAIL", "a@b.c")).isEqualTo("pass");
    assertThat(ann.codeOf("edit", "PASS", Speedway.PASSWORD, "CHNG", "x")).isEqualTo("ipas");
    ann.ok("edit", "PASS", Speedway.PASSWORD, "MAIL", "a@b.c", "SPAM", "YN", "CHNG", "second");
    ann.ok("pass", "PASS", ann.cipher.encipher("second"), "CHNG", ann.cipher.encipher("third"));

    Probe later = track.visitor();
    assertThat(later.withPassword("auth", "ann", "second").code()).isEqualTo("pass");
    Received account = later.withPassword("auth", "ann", "third");
    assertThat(account.text("MAIL", 64) + " " + account.text("SPAM", 2)).isEqualTo("a@b.c YN");
  }

  @Test
  void wrongPasswordsAreSlowedForTheGuesserAlone() {
    track.player("ann").hangUp();
    List<Long> answeredAt = new ArrayList<>();
    for (int guess = 0; guess < 8; guess++) {
      Probe guesser = track.dial(Tier.LOBBY, "10.0.0.9").withKey();
      assertThat(guesser.withPassword("auth", "ann", "guess" + guess).code()).isEqualTo("pass");
      answeredAt.add(track.seconds());
    }
    assertThat(answeredAt).containsExactly(0L, 0L, 0L, 1L, 3L, 7L, 15L, 31L);

    Probe waiting = track.dial(Tier.LOBBY, "10.0.0.9").withKey();
    waiting.send("auth", "NAME", "ann", "PASS", waiting.cipher.encipher("guess"));
    assertThat(
            track.dial(Tier.LOBBY, "10.0.0.9").withKey().withPassword("auth", "ann", "more").code())
        .isEqualTo("lock");
    track.player("ann");
    assertThat(track.seconds()).isEqualTo(31);
  }

  @Test
  void oneAddressCannotMakeAccountsWithoutEnd() {
    Probe probe = track.visitor();
    assertThat(
            IntStream.range(0, 17)
                .mapToObj(n -> probe.withPassword("acct", "name" + n, "secret").code()))
        .containsOnly("", "many")
        .containsOnlyOnce("many");
  }

  @Test
  void ofThreeSignInsAsOnePersonaTheLastRemains() {
    Probe ann = track.playerInEast("ann");
    Probe first = track.playerInEast("bob");
    report(ann, track.startRace(first, ann));
    Probe second = track.playerInEast("bob");
    Probe third = track.playerInEast("BOB");
    first.hangUp();

    assertThat(List.of(first.closed, second.closed, third.closed))
        .containsExactly(true, true, false);
    assertThat(ann.ok("peek", "NAME", "E.East").number("COUNT")).isEqualTo(2);
    ann.ok("mesg", "PRIV", "bob", "TEXT", "still there?");
    assertThat(third.take("+msg", "T")).containsExactly("still there?");
    assertThat(third.ok("user", "PERS", "bob").text("STAT", 127)).startsWith("0,0,a,");
  }

  @Test
  void theOperatorBansResetsAndRemovesWhileTheServerRuns() {
    Probe ann = track.player("ann");
    Probe bob = track.player("bob");
    bob.ok("rept", "PERS", "ANN");
    assertThat(Run.of("account", "list", "--data", data).out())
        .containsPattern("ps2 +ann +ann +no +bob");

    Run.of("account", "ban", "ANN", "--data", data, "--json").json();
    track.pass(3);
    assertThat(List.of(ann.closed, bob.closed)).containsExactly(true, false);
    assertThat(track.visitor().withPassword("auth", "ann", Speedway.PASSWORD).code())
        .isEqualTo("blak");
    assertThat(track.dial(Tier.BUDDY, "10.0.0.1").codeOf("AUTH", "USER", "ann", "LKEY", ann.key))
        .isEqualTo("auth");

    Run.of("account", "unban", "ann", "--data", data, "--json").json();
    String password =
        Run.of("account", "passwd", "ann", "--data", data, "--json")
            .json()
            .path("password")
            .asText();
    assertThat(track.visitor().withPassword("auth", "ann", Speedway.PASSWORD).code())
        .isEqualTo("pass");
    assertThat(track.visitor().withPassword("auth", "ann", password).code()).isEmpty();

    Run.of("account", "add", "bob", "--data", data, "--json").json();
    Run.of("account", "ban", "bob", "--game", "pc", "--data", data).isRefusedWith("only PS2");
    Run.of("account", "unban", "bob", "--game", "ps2", "--data", data, "--json").json();
    Run.of("account", "remove", "bob", "--data", data).isRefusedWith("--game ps2");
    Run.of("account", "remove", "bob", "--game", "ps2", "--data", data, "--json").json();
    track.pass(3);
    assertThat(bob.closed).isTrue();
    assertThat(track.visitor().withPassword("auth", "bob", Speedway.PASSWORD).code())
        .isEqualTo("imst");
    assertThat(Run.of("account", "ban", "anne", "--data", data).err())
        .contains("no PS2 account anne", "ann?");
  }

  @Test
  void aLockedStoreIsTriedAgainWhileChatGoesOn() throws SQLException {
    Probe ann = track.playerInEast("ann");
    Probe bob = track.playerInEast("bob");
    try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + track.server.storeFile());
        Statement lock = other.createStatement()) {
      lock.execute("BEGIN IMMEDIATE");
      ann.send("cper", "PERS", "second");
      assertThat(ann.take("cper")).isEmpty();
      bob.ok("mesg", "TEXT", "hello");
      assertThat(ann.take("+msg", "T")).containsExactly("hello");
    }
    track.pass(2);
    assertThat(ann.take("cper", "PERS")).containsExactly("second");
  }
}
