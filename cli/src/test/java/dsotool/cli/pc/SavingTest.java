package dsotool.cli.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.GameData;
import dsotool.db.template.CharClass;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.store.Store;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.travel.Travel;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that was earned is lost or doubled. */
class SavingTest {
  @TempDir Path data;

  @Test
  void everythingComesBackAfterAStopThatSaysGoodbye() {
    Seat before;
    try (Table table =
        new Arena().with("s01_mossling", 2, 0).playerDamage(500).dropping(1, 1).open(data)) {
      before = table.enter("Ann");
      before
          .cast("warrior_thump", before.sees(KnownActor.Kind.CREATURE).get(0))
          .until(before.input::loot);
      before
          .send(
              InventoryRequest.of(
                  before.input.gearInBag().orElseThrow().id(), InventoryRequest.EQUIP))
          .send(InventoryRequest.of(before.item("potion_moss_tea").id(), InventoryRequest.PUT + 2));
      before
          .send(new QuickSlots(Collections.nCopies(16, Slot.EMPTY), 0))
          .send(new QuickSlots(Collections.nCopies(17, new Slot(Slot.ITEM, "é")), 9))
          .jumpTo(Arena.at(-5, 3));
    }
    assertThat(before.client.disconnection())
        .contains("DrasaOnlineMapServer closed the connection");
    try (Table table = new Arena().open(data)) {
      Seat after = table.enter("Ann");
      assertThat(after.world().progress())
          .isEqualTo(before.world().progress())
          .matches(progress -> progress.xp() == 50);
      assertThat(after.world().money())
          .isEqualTo(before.world().money())
          .matches(money -> money.gold() > 0);
      assertThat(after.self().position()).isEqualTo(Arena.at(-5, 3));
      assertThat(after.world().bars().get(9)).containsOnly(new Slot(Slot.ITEM, "é"));
      assertThat(after.world().bars().get(0)).isEqualTo(before.world().bars().get(0));
      assertThat(itemsOf(after)).containsExactlyInAnyOrderElementsOf(itemsOf(before));
    }
  }

  @Test
  void aLevelAndAnItemAreCommittedWithinASecond() throws SQLException {
    try (Table table = new Arena().open(data)) {
      table.enter("Ann");
      table.operate("level Ann 4");
      assertThat(stored("SELECT level FROM pc_character")).isEqualTo(4);
      table.operate("give Ann warrior_acorn_cap");
      assertThat(stored("SELECT count(*) FROM pc_item")).isEqualTo(11);
    }
  }

  @Test
  void aSaveThatFailsHalfWayLeavesTheLastOneWholeAndIsTriedAgain() throws SQLException {
    try (Table table = new Arena().open(data)) {
      Seat seat = table.enter("Ann");
      execute(
          "CREATE TRIGGER full BEFORE INSERT ON pc_item BEGIN SELECT RAISE(ABORT, 'disk full');"
              + " END");
      table.server.pc().orElseThrow().operate("level Ann 4");
      table.operate("give Ann warrior_acorn_cap");
      seat.send(new Travel("", Table.HUB, "", false)).pass(5);
      assertThat(seat.heard(SwitchMap.class)).as("no handoff before the save").hasSize(3);
      assertThat(
              List.of(
                  stored("SELECT level FROM pc_character"), stored("SELECT count(*) FROM pc_item")))
          .containsExactly(1, 10);

      execute("DROP TRIGGER full");
      assertThat(seat.pass(3).world().map()).isEqualTo(Table.HUB);
      assertThat(List.of(seat.world().progress().level(), seat.bag().owned().size()))
          .containsExactly(4, 11);
    }
  }

  @Test
  void aClientWaitsAtEachDoorUntilTheStoreWorksAgain() throws SQLException {
    try (Table table = new Arena().open(data)) {
      for (String write : List.of("INSERT", "UPDATE")) {
        execute(
            "CREATE TRIGGER no_%1$s BEFORE %1$s ON pc_character BEGIN SELECT RAISE(ABORT, 'disk full'); END"
                .formatted(write));
      }
      Seat seat = table.seat(1);
      for (String write : List.of("INSERT", "UPDATE")) {
        for (int second = 0; second < 6; second++) {
          assertThat(seat.input.enterAs("Ann", CharClass.WARRIOR)).isFalse();
          seat.pass(1);
        }
        assertThat(seat.client.disconnection()).isEmpty();
        execute("DROP TRIGGER no_" + write);
      }

      assertThat(seat.pass(3).client.world()).isPresent();
    }
  }

  @Test
  void tiersAreNotTakenForDeadWhileTheStoreRefusesTheirHeartbeats() throws SQLException {
    try (Table table = new Arena().open(data)) {
      Seat first = table.enter("Ann").pass(6);
      execute("CREATE TRIGGER mute BEFORE INSERT ON tier BEGIN SELECT RAISE(ABORT, 'locked'); END");
      first.pass(20);

      assertThat(table.seat(2).enterAs("Bob", CharClass.WARRIOR).client.world()).isPresent();
    }
  }

  @Test
  void aStopThatCannotSaveSaysSoAndLeavesTheLastSave() throws SQLException {
    try (Table table = new Arena().open(data)) {
      table.enter("Ann");
      table.operate("level Ann 3");
      execute(
          "CREATE TRIGGER full BEFORE UPDATE ON pc_character BEGIN SELECT RAISE(ABORT, 'disk"
              + " full'); END");
      table.operate("level Ann 4");

      assertThat(table.server.stop()).isFalse();
      assertThat(stored("SELECT level FROM pc_character")).isEqualTo(3);
    }
  }

  @Test
  void ofThreeLoginsOneRemainsAndItsSaveIsIntact() {
    try (Table table = new Arena().open(data)) {
      Seat first = table.enter("bob");
      table.server.pc().orElseThrow().operate("level bob 3");
      Seat second = table.enter("bob");
      table.server.pc().orElseThrow().operate("give bob warrior_acorn_cap");
      Seat third = table.enter("BOB");
      Stream.of(first, second)
          .forEach(
              loser -> {
                assertThat(loser.client.disconnection()).isPresent();
                loser.client.quit();
              });
      assertThat(third.pass(12).client.disconnection()).isEmpty();
      assertThat(table.operate("who").lines())
          .singleElement()
          .asString()
          .startsWith("bob, level 3");
      third.logOut();
      assertThat(table.enter("bob").bag().owned()).hasSize(11);
    }
  }

  @Test
  void aLoginOnAnotherMapTierTakesTheCharacterOverWithItsLatestState() {
    try (Table table = new Arena().open(data)) {
      Seat first = table.enter("Ann").jumpTo(Arena.at(4, 4));
      try (Server newer = table.start(data, Table.emptyWorld(), List.of(Tier.MAP))) {
        Seat second = table.enter("Ann");
        assertThat(first.client.disconnection()).isPresent();
        assertThat(second.self().position()).isEqualTo(Arena.at(4, 4));
        assertThat(newer.pc().orElseThrow().operate("who"))
            .singleElement()
            .asString()
            .startsWith("Ann");
      }
    }
  }

  @Test
  void twoCharactersOfOneAccountSpendFromOnePurse() throws SQLException {
    try (Table table = new Arena().with("s01_stump_king", 24, 0).open(data)) {
      List<Seat> both =
          Stream.of("Ann", "Bob")
              .map(name -> table.seat(1).enterAs(name, CharClass.WARRIOR))
              .toList();
      both.forEach(
          seat ->
              seat.jumpTo(Arena.at(20, 0))
                  .until(() -> seat.world().isAskedToRespawn())
                  .send(new Respawn(true, false))
                  .pass(1));
      assertThat(stored("SELECT andermant FROM pc_account")).isEqualTo(580);
    }
  }

  @Test
  void charactersOfTheSampleAndOfAClientsDataAreKeptApart() {
    GameData s = Table.SAMPLE;
    GameData real =
        new GameData(
            "a client",
            false,
            s.skills(),
            s.effects(),
            s.monsters(),
            s.monsterScaling(),
            s.items(),
            s.enchantments(),
            s.classes(),
            s.respawnCosts(),
            s.maps(),
            s.events(),
            s.oddities());
    try (Table table = new Table(data)) {
      table.enter("Ann");
      table.operate("level Ann 5");
    }
    try (Table table = new Table(data, PcSettings.defaults(real))) {
      assertThat(table.enter("Ann").world().progress().level()).isOne();
    }
  }

  private int stored(String query) throws SQLException {
    try (Connection store = open();
        Statement statement = store.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      return row.getInt(1);
    }
  }

  /** Each item and its place, but not its id, which changes from map to map. */
  private static List<String> itemsOf(Seat seat) {
    return seat.bag().owned().stream()
        .map(
            item ->
                item.toString().replaceFirst("id=\\d+", "")
                    + seat.bag().cellOf(item.id())
                    + seat.bag().slotsOf(item.id()))
        .toList();
  }

  private void execute(String sql) throws SQLException {
    try (Connection store = open();
        Statement statement = store.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  private Connection open() throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + data.resolve(Store.FILE_NAME));
  }
}
