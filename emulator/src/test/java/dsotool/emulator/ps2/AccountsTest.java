package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.TestLog;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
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

class AccountsTest extends LobbyScenario {
  private static final List<String> NEED_A_PERSONA =
      List.of("move", "room", "peek", "mesg", "auxi", "chal", "rept", "rank", "snap");

  @Test
  void nothingWorksBeforeSigningIn() {
    RawConsole anna = ps2.playerInEast("anna");
    RawConsole stranger = ps2.visitor();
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
    assertThat(ps2.dial(Tier.DIRECTORY, "10.0.0.1").codeOf("auth")).isEqualTo("badc");
  }

  @Test
  void theSignUpFormIsCheckedFieldByField() {
    ps2.player("anna");
    RawConsole raw = ps2.visitor();
    String password = raw.cipher.encipher("secret");

    assertThat(raw.withPassword("acct", "ANNA", "secret").code()).isEqualTo("dupl");
    assertThat(raw.withPassword("acct", "x".repeat(17), "secret").code()).isEqualTo("elen");
    assertThat(raw.withPassword("acct", "a\nbc", "secret").code()).isEqualTo("inam");
    assertThat(raw.withPassword("acct", "bert", "abc").code()).isEqualTo("pass");
    assertThat(raw.codeOf("acct", "NAME", "bert", "PASS", "plain text")).isEqualTo("pass");
    assertThat(raw.codeOf("acct", "NAME", "bert")).isEqualTo("miss");
    for (String field : List.of("MAIL", "BORN", "GEND", "SPAM")) {
      assertThat(raw.codeOf("acct", "NAME", "bert", "PASS", password, field, "?"))
          .isEqualToIgnoringCase(field);
    }
    assertThat(raw.withPassword("auth", "bert", "secret").code()).isEqualTo("imst");
    assertThat(raw.codeOf("lost", "NAME", "anna")).isEqualTo("neml");
  }

  @Test
  void aShortNameOrAChildWithoutAParentsAddressIsRefused() {
    RawConsole raw = ps2.visitor();
    String password = raw.cipher.encipher("secret");
    LocalDate today = LocalDate.ofInstant(ps2.network.calendar().instant(), ZoneOffset.UTC);
    String born = today.minusYears(13).plusDays(1).format(DateTimeFormatter.BASIC_ISO_DATE);
    Function<String, String> signUp =
        parent ->
            raw.codeOf(
                "acct", "NAME", "anna", "PASS", password, "BORN", born, "MINAGE", 13, "PMAIL",
                parent);

    assertThat(raw.withPassword("acct", "ann", "secret").code()).isEqualTo("elen");
    assertThat(Stream.of("", "nobody", "mum@example.org").map(signUp))
        .containsExactly("tooy", "pmal", "");
    assertThat(raw.codeOf("acct", "NAME", "bert", "PASS", password, "BORN", born, "MINAGE", 12))
        .isEmpty();
  }

  @Test
  void aTakenNameIsAnsweredWithFreeOnes() {
    ps2.player("anna1");
    ps2.player("twelve_chars");
    RawConsole anna = ps2.player("anna");

    assertThat(
            anna.ask("acct", "NAME", "anna", "PASS", anna.cipher.encipher("secret"), "ALTS", 2)
                .list("OPTS"))
        .containsExactly("anna2", "anna3");
    assertThat(anna.ask("cper", "PERS", "twelve_chars", "ALTS", 1).list("OPTS"))
        .containsExactly("twelve_char1");
  }

  @Test
  void anEmptyPersChoosesThePersonaJustMadeAndBringsTheRooms() {
    RawConsole anna = ps2.visitor();
    anna.withPassword("acct", "anna", "secret");
    anna.withPassword("auth", "anna", "secret");
    assertThat(anna.codeOf("pers", "PERS", "")).isEqualTo("miss");
    anna.ok("cper", "PERS", "Speedy");

    assertThat(anna.ok("pers", "PERS", "").text("PERS", 12)).isEqualTo("Speedy");
    assertThat(anna.take("+rom", "I", "L")).containsExactly("3 50", "1 50", "2 50");
  }

  @Test
  void anEditBeforeSigningInNeedsThePasswordAndIsSlowedLikeASignIn() {
    ps2.player("anna").hangUp();
    RawConsole raw = ps2.visitor();
    assertThat(
            IntStream.range(0, 5)
                .mapToObj(n -> raw.withPassword("edit", "anna", "guess" + n).code()))
        .containsOnly("pass");
    assertThat(ps2.seconds()).isEqualTo(3);

    raw.ok(
        "edit",
        "NAME",
        "anna",
        "PASS",
        raw.cipher.encipher(Ps2TestServer.PASSWORD),
        "CHNG",
        "second");
    assertThat(raw.codeOf("pers", "PERS", "anna")).isEqualTo("maut");
    assertThat(raw.withPassword("auth", "anna", "second").code()).isEmpty();
  }

  @Test
  void anAccountHasFourPersonas() {
    RawConsole anna = ps2.player("anna");
    assertThat(List.of("ab", "a,b", "a.b", "a@b", "a/b", "a\"b", "x".repeat(13)))
        .allMatch(name -> anna.codeOf("cper", "PERS", name).equals("iper"));
    assertThat(anna.codeOf("cper", "PERS", "ANNA")).isEqualTo("dupl");
    List.of("Big Ann", "'tis N=x", "x'); --").forEach(name -> anna.ok("cper", "PERS", name));
    assertThat(anna.codeOf("cper", "PERS", "fifth")).isEqualTo("maxp");
    anna.ok("dper", "PERS", "ANNA");
    assertThat(anna.codeOf("move", "NAME", "E.East")).isEqualTo("maut");
    anna.ok("cper", "PERS", "fifth");

    restart();
    assertThat(ps2.visitor().withPassword("auth", "anna", Ps2TestServer.PASSWORD).list("PERSONAS"))
        .containsExactly("Big Ann", "'tis N=x", "x'); --", "fifth");
  }

  @Test
  void editingNeedsTheCurrentPassword() {
    RawConsole anna = ps2.player("anna");
    assertThat(anna.codeOf("edit", "PASS", "wrong", "MAIL", "a@b.c")).isEqualTo("pass");
    assertThat(anna.codeOf("edit", "PASS", Ps2TestServer.PASSWORD, "CHNG", "x")).isEqualTo("ipas");
    anna.ok(
        "edit", "PASS", Ps2TestServer.PASSWORD, "MAIL", "a@b.c", "SPAM", "YN", "CHNG", "second");
    anna.ok("pass", "PASS", anna.cipher.encipher("second"), "CHNG", anna.cipher.encipher("third"));

    RawConsole later = ps2.visitor();
    assertThat(later.withPassword("auth", "anna", "second").code()).isEqualTo("pass");
    ReceivedFrame account = later.withPassword("auth", "anna", "third");
    assertThat(account.text("MAIL", 64) + " " + account.text("SPAM", 2)).isEqualTo("a@b.c YN");
  }

  @Test
  void aNewPasswordVoidsTheKeyOfTheOldOne() {
    RawConsole anna = ps2.player("anna");
    anna.hangUp();
    RawConsole again = ps2.visitor();
    again.withPassword("auth", "anna", Ps2TestServer.PASSWORD).expect();
    again.ok(
        "edit",
        "PASS",
        again.cipher.encipher(Ps2TestServer.PASSWORD),
        "CHNG",
        again.cipher.encipher("another"));
    assertThat(ps2.dial(Tier.BUDDY, "10.0.0.1").codeOf("AUTH", "USER", "anna", "LKEY", anna.key))
        .isEqualTo("auth");
  }

  @Test
  void aRefusedSignInIsLogged() {
    ps2.player("anna");
    assertThat(TestLog.of(() -> ps2.visitor().withPassword("auth", "anna", "wrong")))
        .contains("anna", "password")
        .doesNotContain("wrong\"");
  }

  @Test
  void aClosedLobbyTakesNoNewAccount() {
    ps2.player("anna").hangUp();
    ps2.close();
    Ps2Settings usual = Ps2TestServer.QUICK;
    ps2 =
        new Ps2TestServer(
            data,
            new Ps2Settings(
                usual.news(), usual.passwordCost(), false, usual.relayPorts(), usual.dns()),
            Tier.of(Game.PS2));
    assertThat(ps2.visitor().withPassword("acct", "stranger", Ps2TestServer.PASSWORD).code())
        .isNotEmpty();
    assertThat(ps2.visitor().withPassword("auth", "anna", Ps2TestServer.PASSWORD).code()).isEmpty();
  }

  @Test
  void wrongPasswordsAreSlowedForTheGuesserAlone() {
    ps2.player("anna").hangUp();
    List<Long> answeredAt = new ArrayList<>();
    for (int guess = 0; guess < 8; guess++) {
      RawConsole guesser = ps2.dial(Tier.LOBBY, "10.0.0.9").withKey();
      assertThat(guesser.withPassword("auth", "anna", "guess" + guess).code()).isEqualTo("pass");
      answeredAt.add(ps2.seconds());
    }
    assertThat(answeredAt).containsExactly(0L, 0L, 0L, 1L, 3L, 7L, 15L, 31L);

    RawConsole waiting = ps2.dial(Tier.LOBBY, "10.0.0.9").withKey();
    waiting.send("auth", "NAME", "anna", "PASS", waiting.cipher.encipher("guess"));
    assertThat(
            ps2.dial(Tier.LOBBY, "10.0.0.9").withKey().withPassword("auth", "anna", "more").code())
        .isEqualTo("lock");
    ps2.player("anna");
    assertThat(ps2.seconds()).isEqualTo(31);
  }

  @Test
  void oneAddressCannotMakeAccountsWithoutEnd() {
    RawConsole raw = ps2.visitor();
    assertThat(
            IntStream.range(0, 17)
                .mapToObj(n -> raw.withPassword("acct", "name" + n, "secret").code()))
        .containsOnly("", "many")
        .containsOnlyOnce("many");
  }

  @Test
  void ofThreeSignInsAsOnePersonaTheLastRemains() {
    RawConsole anna = ps2.playerInEast("anna");
    RawConsole first = ps2.playerInEast("bert");
    report(anna, ps2.startRace(first, anna));
    RawConsole second = ps2.playerInEast("bert");
    RawConsole third = ps2.playerInEast("BERT");
    first.hangUp();

    assertThat(List.of(first.closed, second.closed, third.closed))
        .containsExactly(true, true, false);
    assertThat(anna.ok("peek", "NAME", "E.East").number("COUNT")).isEqualTo(2);
    anna.ok("mesg", "PRIV", "bert", "TEXT", "still there?");
    assertThat(third.take("+msg", "T")).containsExactly("still there?");
    assertThat(third.ok("user", "PERS", "bert").text("STAT", 127)).startsWith("0,0,a,");
  }

  @Test
  void aLockedStoreIsTriedAgainWhileChatGoesOn() throws SQLException {
    RawConsole anna = ps2.playerInEast("anna");
    RawConsole bert = ps2.playerInEast("bert");
    try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + ps2.server.storeFile());
        Statement lock = other.createStatement()) {
      lock.execute("BEGIN IMMEDIATE");
      anna.send("cper", "PERS", "second");
      assertThat(anna.take("cper")).isEmpty();
      bert.ok("mesg", "TEXT", "hello");
      assertThat(anna.take("+msg", "T")).containsExactly("hello");
    }
    ps2.pass(2);
    assertThat(anna.take("cper", "PERS")).containsExactly("second");
  }
}
