package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.LobbyLoad;
import dsotool.bot.ps2.Paddock;
import dsotool.bot.ps2.console.Console;
import dsotool.bot.ps2.console.Screen;
import dsotool.emulator.host.Tier;
import dsotool.protocol.Address;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Judged by what the strict console would have on its screen. */
class RoomsTest extends OnTheSpeedway {
  @Test
  void everyScreenFollowsRoomsBeingMadeJoinedAndLeft() {
    Console ann = track.console("ann");
    Console bob = track.console("bob");
    Console cyd = track.console("cyd");
    assertThat(rooms(cyd)).containsExactly("B.Beginner 0", "E.East 0", "W.West 0");

    track.await(ann.move("E.East", ""));
    track.await(bob.move("e.east", ""));
    assertThat(users(ann)).containsExactly("bob");
    assertThat(users(bob)).containsExactly("ann");

    track.await(ann.createRoom("C.My Room", "", 50));
    assertThat(ann.screen().roomName()).isEqualTo("C.My Room");
    assertThat(users(ann)).isEmpty();
    assertThat(users(bob)).isEmpty();
    for (Console each : List.of(ann, bob, cyd)) {
      assertThat(rooms(each)).contains("E.East 1", "C.My Room 1");
    }

    assertThat(track.await(ann.move("C.My Room", "")).code()).isEmpty();
    ann.switchOff();
    track.await(bob.move("", ""));
    assertThat(rooms(cyd))
        .isEqualTo(rooms(bob))
        .containsExactly("B.Beginner 0", "E.East 0", "W.West 0");
    assertThat(Stream.of(bob, cyd).flatMap(each -> each.trouble().stream())).isEmpty();
  }

  @Test
  void aRefusedMoveLeavesTheConsoleWhereItWas() {
    Console ann = track.console("ann");
    Console bob = track.console("bob");
    Console cyd = track.console("cyd");
    track.await(ann.createRoom("C.Locked", "sesame", 2));
    track.await(bob.move("W.West", ""));
    track.await(cyd.move("W.West", ""));

    assertThat(cyd.screen().rooms()).filteredOn(Screen.RoomRow::locked).hasSize(1);
    assertThat(track.await(cyd.move("C.Locked", "guess")).code()).isEqualTo("pass");
    assertThat(track.await(cyd.move("C.Nowhere", "")).code()).isEqualTo("urom");
    assertThat(users(cyd)).containsExactly("bob");
    assertThat(track.await(bob.move("C.Locked", "sesame")).code()).isEmpty();
    assertThat(track.await(cyd.move("C.Locked", "sesame")).code()).isEqualTo("full");
    assertThat(cyd.screen().roomName()).isEqualTo("W.West");

    assertThat(
            Stream.of("C.locked", "E.Mine", "C.Far too long a name")
                .map(name -> track.await(cyd.createRoom(name, "", 9)).code()))
        .containsExactly("dupl", "inam", "elen");
  }

  @Test
  void aPreviewShowsTheRoomAndLeavesNoStaleRow() {
    Probe ann = track.playerInEast("ann");
    Console bob = track.console("bob");
    track.await(bob.ask(Probe.frame("peek", "NAME", "E.East")));
    assertThat(bob.screen().roomName()).isEqualTo("E.East");
    assertThat(users(bob)).containsExactly("ann");
    assertThat(ann.take("+usr")).isEmpty();

    ann.hangUp();
    track.await(bob.move("E.East", ""));
    assertThat(users(bob)).isEmpty();
  }

  @Test
  void chatStaysInItsRoomAndNoTextForgesAField() {
    Probe ann = track.playerInEast("ann");
    Probe bob = track.playerInEast("bob");
    Probe cyd = track.player("cyd");
    String forgery = "'x\" F=B F:B\nN=admin %0aF=B =\t";

    ann.ok("mesg", "TEXT", forgery);
    assertThat(ann.take("+msg", "N", "T", "F"))
        .isEqualTo(bob.take("+msg", "N", "T", "F"))
        .containsExactly("ann " + forgery + " ");
    assertThat(cyd.codeOf("mesg", "TEXT", "anyone?")).isEqualTo("nrom");

    ann.ok("mesg", "PRIV", "CYD", "TEXT", "\u00e9".repeat(2000), "ATTR", "BU");
    assertThat(cyd.take("+msg", "T", "F")).containsExactly("\u00e9".repeat(255) + " P");
    assertThat(bob.take("+msg")).isEmpty();
    assertThat(ann.codeOf("mesg", "PRIV", "nobody", "TEXT", "hi")).isEqualTo("uusr");

    bob.take("+usr");
    ann.ok("auxi", "TEXT", forgery);
    assertThat(bob.take("+usr", "N", "X", "T")).containsExactly("ann " + forgery + " 2");
    assertThat(cyd.ok("onln", "PERS", "ann").text("X", 127)).isEqualTo(forgery);
  }

  @Test
  void seleChangesOnlyTheTopicsThatItNames() {
    Probe ann = track.playerInEast("ann");
    ann.ok("sele", "MESGS", 0);
    ann.ok("sele", "RANKS", 50);
    track.playerInEast("bob").ok("mesg", "TEXT", "hello");
    track.pass(1);

    assertThat(ann.verbs()).contains("+usr").doesNotContain("+msg", "+rom", "+pop");
  }

  @Test
  void aCrowdChatsWhileOthersSignIn() {
    Paddock paddock =
        new Paddock(track.network, Address.loopback(track.address(Tier.DIRECTORY).port()));
    LongSummaryStatistics latencies = new LongSummaryStatistics();
    LobbyLoad.Plan plan =
        new LobbyLoad.Plan(40, 4, Duration.ofSeconds(1), Duration.ofSeconds(5), 2);

    assertThat(track.await(LobbyLoad.start(paddock, plan, latencies)))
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
