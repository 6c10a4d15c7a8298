package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.cli.Run;
import dsotool.emulator.host.Tier;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccountsTest extends OnTheSpeedway {
  private static final List<String> NEED_A_PERSONA =
      List.of("move", "room", "peek", "mesg", "auxi", "chal", "rept", "rank", "snap");

  @Test
  void nothingWorksBeforeSigningIn() {
    Probe anna = track.playerInEast("anna");
    Probe stranger = track.visitor();
    List<String> needAnAccount =
        List.of("pers", "cper", "dper", "edit", "pass", "user", "onln", "quik");
    for (String verb : Stream.concat(NEED_A_PERSONA.stream(), needAnAccount.stream()).toList()) {
      assertThat(
              stranger.codeOf(verb, "PERS", "anna", "PRIV", "anna", "NAME", "E.East", "ROOMS", 1))
          .as(verb)
          .isEqualTo("maut");
    }
    stranger.ok("sele", "ROOMS", 1);
    stranger.ok("@tic");
    assertThat(stranger.verbs()).isEmpty();

    stranger.withPassword("acct", "bert", "secret");
    stranger.withPassword("auth", "bert", "secret").expect();
    assertThat(NEED_A_PERSONA)
        .allMatch(verb -> stranger.codeOf(verb, "PRIV", "anna").equals("maut"));
    assertThat(stranger.codeOf("pers", "PERS", "anna")).isEqualTo("maut");
    assertThat(stranger.codeOf("dper", "PERS", "anna")).isEqualTo("iper");
    assertThat(stranger.codeOf("quik")).isEmpty();
    assertThat(anna.take("+msg")).isEmpty();
    assertThat(track.dial(Tier.DIRECTORY, "10.0.0.1").codeOf("auth")).isEqualTo("badc");
  }

  @Test
  void theSignUpFormIsCheckedFieldByField() {
    track.player("anna");
    Probe probe = track.visitor();
    String password = probe.cipher.encipher("secret");

    assertThat(probe.withPassword("acct", "ANNA", "secret").code()).isEqualTo("dupl");
    assertThat(probe.withPassword("acct", "x".repeat(17), "secret").code()).isEqualTo("elen");
    assertThat(probe.withPassword("acct", "a\nbc", "secret").code()).isEqualTo("inam");
    assertThat(probe.withPassword("acct", "bert", "abc").code()).isEqualTo("pass");
    assertThat(probe.codeOf("acct", "NAME", "bert", "PASS", "plain text")).isEqualTo("pass");
    assertThat(probe.codeOf("acct", "NAME", "bert")).isEqualTo("miss");
    for (String field : List.of("MAIL", "BORN", "GEND", "SPAM")) {
      assertThat(probe.codeOf("acct", "NAME", "bert", "PASS", password, field, "?"))
          .isEqualToIgnoringCase(field);
    }
    assertThat(probe.withPassword("auth", "bert", "secret").code()).isEqualTo("imst");
    assertThat(probe.codeOf("lost", "NAME", "anna")).isEqualTo("neml");
  }

  @Test
  void aShortNameOrAChildWithoutAParentsAddressIsRefused() {
    Probe probe = track.visitor();
    String password = probe.cipher.encipher("secret");
    LocalDate today = LocalDate.ofInstant(track.network.calendar().instant(), ZoneOffset.UTC);
    String born = today.minusYears(13).plusDays(1).format(DateTimeFormatter.BASIC_ISO_DATE);
    Function<String, String> signUp =
        parent ->
            probe.codeOf(
                "acct", "NAME", "anna", "PASS", password, "BORN", born, "MINAGE", 13, "PMAIL",
                parent);

    assertThat(probe.withPassword("acct", "ann", "secret").code()).isEqualTo("elen");
    assertThat(Stream.of("", "nobody", "mum@example.org").map(signUp))
        .containsExactly("tooy", "pmal", "");
    assertThat(probe.codeOf("acct", "NAME", "bert", "PASS", password, "BORN", born, "MINAGE", 12))
        .isEmpty();
  }

  @Test
  void aTakenNameIsAnsweredWithFreeOnes() {
    track.player("anna1");
    track.player("twelve_chars");
    Probe anna = track.player("anna");

    assertThat(
            anna.ask("acct", "NAME", "anna", "PASS", anna.cipher.encipher("secret"), "ALTS", 2)
                .list("OPTS"))
        .containsExactly("anna2", "anna3");
    assertThat(anna.ask("cper", "PERS", "twelve_chars", "ALTS", 1).list("OPTS"))
        .containsExactly("twelve_char1");
  }

  @Test
  void anEmptyPersChoosesThePersonaJustMadeAndBringsTheRooms() {
    Probe anna = track.visitor();
    anna.withPassword("acct", "anna", "secret");
    anna.withPassword("auth", "anna", "secret");
    assertThat(anna.codeOf("pers", "PERS", "")).isEqualTo("miss");
    anna.ok("cper", "PERS", "Speedy");

    assertThat(anna.ok("pers", "PERS", "").text("PERS", 12)).isEqualTo("Speedy");
    assertThat(anna.take("+rom", "I", "L")).containsExactly("3 50", "1 50", "2 50");
  }

  @Test
  void anEditBeforeSigningInNeedsThePasswordAndIsSlowedLikeASignIn() {
    track.player("anna").hangUp();
    Probe probe = track.visitor();
    assertThat(
            IntStream.range(0, 5)
                .mapToObj(n -> probe.withPassword("edit", "anna", "guess" + n).code()))
        .containsOnly("pass");
    assertThat(track.seconds()).isEqualTo(3);

    probe.ok(
        "edit", "NAME", "anna", "PASS", probe.cipher.encipher(Speedway.PASSWORD), "CHNG", "second");
    assertThat(probe.codeOf("pers", "PERS", "anna")).isEqualTo("maut");
    assertThat(probe.withPassword("auth", "anna", "second").code()).isEmpty();
  }

  @Test
  void anAccountHasFourPersonas() {
    Probe anna = track.player("anna");
    assertThat(List.of("ab", "a,b", "a.b", "a@b", "a/b", "a\"b", "x".repeat(13)))
        .allMatch(name -> anna.codeOf("cper", "PERS", name).equals("iper"));
    assertThat(anna.codeOf("cper", "PERS", "ANNA")).isEqualTo("dupl");
    List.of("Big Ann", "'tis N=x", "x'); --").forEach(name -> anna.ok("cper", "PERS", name));
    assertThat(anna.codeOf("cper", "PERS", "fifth")).isEqualTo("maxp");
    anna.ok("dper", "PERS", "ANNA");
    assertThat(anna.codeOf("move", "NAME", "E.East")).isEqualTo("maut");
    anna.ok("cper", "PERS", "fifth");

    restart();
    assertThat(track.visitor().withPassword("auth", "anna", Speedway.PASSWORD).list("PERSONAS"))
        .containsExactly("Big Ann", "'tis N=x", "x'); --", "fifth");
  }

  @Test
  void editingNeedsTheCurrentPassword() {
    Probe anna = track.player("anna");
    assertThat(anna.codeOf("edit", "PASS", "wrong", "MAIL", "a@b.c")).isEqualTo("pass");
    assertThat(anna.codeOf("edit", "PASS", Speedway.PASSWORD, "CHNG", "x")).isEqualTo("ipas");
    anna.ok("edit", "PASS", Speedway.PASSWORD, "MAIL", "a@b.c", "SPAM", "YN", "CHNG", "second");
    anna.ok("pass", "PASS", anna.cipher.encipher("second"), "CHNG", anna.cipher.encipher("third"));

    Probe later = track.visitor();
    assertThat(later.withPassword("auth", "anna", "second").code()).isEqualTo("pass");
    ReceivedFrame account = later.withPassword("auth", "anna", "third");
    assertThat(account.text("MAIL", 64) + " " + account.text("SPAM", 2)).isEqualTo("a@b.c YN");
  }

  @Test
  void wrongPasswordsAreSlowedForTheGuesserAlone() {
    track.player("anna").hangUp();
    List<Long> answeredAt = new ArrayList<>();
    for (int guess = 0; guess < 8; guess++) {
      Probe guesser = track.dial(Tier.LOBBY, "10.0.0.9").withKey();
      assertThat(guesser.withPassword("auth", "anna", "guess" + guess).code()).isEqualTo("pass");
      answeredAt.add(track.seconds());
    }
    assertThat(answeredAt).containsExactly(0L, 0L, 0L, 1L, 3L, 7L, 15L, 31L);

    Probe waiting = track.dial(Tier.LOBBY, "10.0.0.9").withKey();
    waiting.send("auth", "NAME", "anna", "PASS", waiting.cipher.encipher("guess"));
    assertThat(
            track
                .dial(Tier.LOBBY, "10.0.0.9")
                .withKey()
                .withPassword("auth", "anna", "more")
                .code())
        .isEqualTo("lock");
    track.player("anna");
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
    Probe anna = track.playerInEast("anna");
    Probe first = track.playerInEast("bert");
    report(anna, track.startRace(first, anna));
    Probe second = track.playerInEast("bert");
    Probe third = track.playerInEast("BERT");
    first.hangUp();

    assertThat(List.of(first.closed, second.closed, third.closed))
        .containsExactly(true, true, false);
    assertThat(anna.ok("peek", "NAME", "E.East").number("COUNT")).isEqualTo(2);
    anna.ok("mesg", "PRIV", "bert", "TEXT", "still there?");
    assertThat(third.take("+msg", "T")).containsExactly("still there?");
    assertThat(third.ok("user", "PERS", "bert").text("STAT", 127)).startsWith("0,0,a,");
  }

  @Test
  void theOperatorBansResetsAndRemovesWhileTheServerRuns() {
    Probe anna = track.player("anna");
    Probe bert = track.player("bert");
    bert.ok("rept", "PERS", "ANNA");
    assertThat(Run.of("account", "list", "--data", data).out())
        .containsPattern("ps2 +anna +anna +no +bert");

    Run.of("account", "ban", "ANNA", "--data", data, "--json").json();
    track.pass(3);
    assertThat(List.of(anna.closed, bert.closed)).containsExactly(true, false);
    assertThat(track.visitor().withPassword("auth", "anna", Speedway.PASSWORD).code())
        .isEqualTo("blak");
    assertThat(track.dial(Tier.BUDDY, "10.0.0.1").codeOf("AUTH", "USER", "anna", "LKEY", anna.key))
        .isEqualTo("auth");

    Run.of("account", "unban", "anna", "--data", data, "--json").json();
    String password =
        Run.of("account", "passwd", "anna", "--data", data, "--json")
            .json()
            .path("password")
            .asText();
    assertThat(track.visitor().withPassword("auth", "anna", Speedway.PASSWORD).code())
        .isEqualTo("pass");
    assertThat(track.visitor().withPassword("auth", "anna", password).code()).isEmpty();

    Run.of("account", "add", "bert", "--data", data, "--json").json();
    Run.of("account", "ban", "bert", "--game", "pc", "--data", data).isRefusedWith("only PS2");
    Run.of("account", "unban", "bert", "--game", "ps2", "--data", data, "--json").json();
    Run.of("account", "remove", "bert", "--data", data).isRefusedWith("--game ps2");
    Run.of("account", "remove", "bert", "--game", "ps2", "--data", data, "--json").json();
    track.pass(3);
    assertThat(bert.closed).isTrue();
    assertThat(track.visitor().withPassword("auth", "bert", Speedway.PASSWORD).code())
        .isEqualTo("imst");
    assertThat(Run.of("account", "ban", "anne", "--data", data).err())
        .contains("no PS2 account anne", "anna?");
  }

  @Test
  void aLockedStoreIsTriedAgainWhileChatGoesOn() throws SQLException {
    Probe anna = track.playerInEast("anna");
    Probe bert = track.playerInEast("bert");
    try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + track.server.storeFile());
        Statement lock = other.createStatement()) {
      lock.execute("BEGIN IMMEDIATE");
      anna.send("cper", "PERS", "second");
      assertThat(anna.take("cper")).isEmpty();
      bert.ok("mesg", "TEXT", "hello");
      assertThat(anna.take("+msg", "T")).containsExactly("hello");
    }
    track.pass(2);
    assertThat(anna.take("cper", "PERS")).containsExactly("second");
  }
}
