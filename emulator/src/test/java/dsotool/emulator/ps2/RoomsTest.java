package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.ConsoleFactory;
import dsotool.bot.ps2.LobbyLoad;
import dsotool.bot.ps2.console.Console;
import dsotool.bot.ps2.console.Screen;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.RawConsole;
import dsotool.protocol.Address;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Judged by what the strict console would have on its screen. */
class RoomsTest extends LobbyScenario {
  @Test
  void everyScreenFollowsRoomsBeingMadeJoinedAndLeft() {
    Console anna = ps2.console("anna");
    Console bert = ps2.console("bert");
    Console cleo = ps2.console("cleo");
    assertThat(rooms(cleo)).containsExactly("B.Beginner 0", "E.East 0", "W.West 0");

    ps2.await(anna.move("E.East", ""));
    ps2.await(bert.move("e.east", ""));
    assertThat(users(anna)).containsExactly("bert");
    assertThat(users(bert)).containsExactly("anna");

    ps2.await(anna.createRoom("C.My Room", "", 50));
    assertThat(anna.screen().roomName()).isEqualTo("C.My Room");
    assertThat(users(anna)).isEmpty();
    assertThat(users(bert)).isEmpty();
    for (Console each : List.of(anna, bert, cleo)) {
      assertThat(rooms(each)).contains("E.East 1", "C.My Room 1");
    }

    assertThat(ps2.await(anna.move("C.My Room", "")).code()).isEmpty();
    anna.switchOff();
    ps2.await(bert.move("", ""));
    assertThat(rooms(cleo))
        .isEqualTo(rooms(bert))
        .containsExactly("B.Beginner 0", "E.East 0", "W.West 0");
    assertThat(Stream.of(bert, cleo).flatMap(each -> each.trouble().stream())).isEmpty();
  }

  @Test
  void aRefusedMoveLeavesTheConsoleWhereItWas() {
    Console anna = ps2.console("anna");
    Console bert = ps2.console("bert");
    Console cleo = ps2.console("cleo");
    ps2.await(anna.createRoom("C.Locked", "sesame", 2));
    ps2.await(bert.move("W.West", ""));
    ps2.await(cleo.move("W.West", ""));

    assertThat(cleo.screen().rooms()).filteredOn(Screen.RoomRow::locked).hasSize(1);
    assertThat(ps2.await(cleo.move("C.Locked", "guess")).code()).isEqualTo("pass");
    assertThat(ps2.await(cleo.move("C.Nowhere", "")).code()).isEqualTo("urom");
    assertThat(users(cleo)).containsExactly("bert");
    assertThat(ps2.await(bert.move("C.Locked", "sesame")).code()).isEmpty();
    assertThat(ps2.await(cleo.move("C.Locked", "sesame")).code()).isEqualTo("full");
    assertThat(cleo.screen().roomName()).isEqualTo("W.West");

    assertThat(
            Stream.of("C.locked", "E.Mine", "C." + "x".repeat(31))
                .map(name -> ps2.await(cleo.createRoom(name, "", 9)).code()))
        .containsExactly("dupl", "inam", "elen");
  }

  @Test
  void aPreviewShowsTheRoomAndLeavesNoStaleRow() {
    RawConsole anna = ps2.playerInEast("anna");
    Console bert = ps2.console("bert");
    ps2.await(bert.ask(RawConsole.frame("peek", "NAME", "E.East")));
    assertThat(bert.screen().roomName()).isEqualTo("E.East");
    assertThat(users(bert)).containsExactly("anna");
    assertThat(anna.take("+usr")).isEmpty();

    anna.hangUp();
    ps2.await(bert.move("E.East", ""));
    assertThat(users(bert)).isEmpty();
  }

  @Test
  void aPlayersRoomHasAnIdFromAThousandAndCanBeJoinedByTheNameThatTheGameKeeps() {
    RawConsole anna = ps2.player("anna");
    Console bert = ps2.console("bert");
    assertThat(anna.ok("room", "NAME", "C." + "x".repeat(30), "MAX", 99).number("IDENT"))
        .isEqualTo(1000);
    ps2.pass(1);

    assertThat(anna.take("+rom", "L")).containsOnly("50");
    assertThat(ps2.await(bert.move(bert.screen().rooms().get(3).name(), "")).number("COUNT"))
        .isEqualTo(2);
  }

  @Test
  void chatStaysInItsRoomAndNoTextForgesAField() {
    RawConsole anna = ps2.playerInEast("anna");
    RawConsole bert = ps2.playerInEast("bert");
    RawConsole cleo = ps2.player("cleo");
    String forgery = "'x\" F=B F:B\nN=admin %0aF=B =\t";

    anna.ok("mesg", "TEXT", forgery);
    assertThat(anna.take("+msg", "N", "T", "F"))
        .isEqualTo(bert.take("+msg", "N", "T", "F"))
        .containsExactly("anna " + forgery + " ");
    assertThat(cleo.codeOf("mesg", "TEXT", "anyone?")).isEmpty();

    anna.ok("mesg", "PRIV", "CLEO", "TEXT", "\u00e9".repeat(2000), "ATTR", "BU");
    assertThat(cleo.take("+msg", "T", "F")).containsExactly("\u00e9".repeat(255) + " P");
    assertThat(bert.take("+msg")).isEmpty();
    assertThat(anna.codeOf("mesg", "PRIV", "nobody", "TEXT", "hi")).isEqualTo("uusr");

    bert.take("+usr");
    anna.ok("auxi", "TEXT", forgery);
    assertThat(bert.take("+usr", "N", "X", "T")).containsExactly("anna " + forgery + " 2");
    assertThat(cleo.ok("onln", "PERS", "anna").text("X", 127)).isEqualTo(forgery);
  }

  @Test
  void seleChangesOnlyTheTopicsThatItNames() {
    RawConsole anna = ps2.playerInEast("anna");
    ps2.pass(1);
    anna.take("+rom");
    anna.take("+pop");
    anna.ok("sele", "MESGS", 0, "ROOMS", 0);
    anna.ok("sele", "RANKS", 50);
    ps2.playerInEast("bert").ok("mesg", "TEXT", "hello");
    ps2.pass(1);

    assertThat(anna.verbs()).contains("+usr").doesNotContain("+msg", "+rom", "+pop");
  }

  @Test
  void aCrowdChatsWhileOthersSignIn() {
    ConsoleFactory consoles =
        new ConsoleFactory(
            ps2.network, Address.loopback(ps2.address(Tier.DIRECTORY).port()), "hunter2");
    LongSummaryStatistics latencies = new LongSummaryStatistics();
    LobbyLoad.Plan plan =
        new LobbyLoad.Plan(40, 4, Duration.ofSeconds(1), Duration.ofSeconds(5), 2);

    assertThat(ps2.await(LobbyLoad.start(consoles, plan, latencies)))
        .isEqualTo(new LobbyLoad.Report(40, 200, 10, null));
    assertThat(latencies.getCount()).isEqualTo(200);
    assertThat(latencies.getMax()).as("one simulated round trip").isEqualTo(2_000_000);
  }

  private static List<String> rooms(Console console) {
    return console.screen().rooms().stream().map(room -> room.name() + " " + room.count()).toList();
  }

  private static List<String> users(Console console) {
    return console.screen().users().stream().map(Screen.UserRow::name).toList();
  }
}
