package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.GameData;
import dsotool.db.template.CharClass;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.session.SwitchMap;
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
    TestPlayer before;
    try (PcTestServer pc =
        new TestMap().with("s01_mossling", 2, 0).playerDamage(500).dropping(1, 1).open(data)) {
      before = pc.enter("Ann");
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
          .send(new QuickSlots(Collections.nCopies(17, new Slot(Slot.STICKER_BOOK_ITEM, "é")), 7))
          .jumpTo(TestMap.at(-5, 3));
    }
    assertThat(before.client.disconnection())
        .contains("DrasaOnlineMapServer closed the connection");
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer after = pc.enter("Ann");
      assertThat(after.world().progress())
          .isEqualTo(before.world().progress())
          .matches(progress -> progress.xp() == 50);
      assertThat(after.world().money())
          .isEqualTo(before.world().money())
          .matches(money -> money.gold() > 0);
      assertThat(after.self().position()).isEqualTo(TestMap.at(-5, 3));
      assertThat(after.world().bars().get(7)).containsOnly(new Slot(Slot.STICKER_BOOK_ITEM, "é"));
      assertThat(after.world().bars().get(0)).isEqualTo(before.world().bars().get(0));
      assertThat(itemsOf(after)).containsExactlyInAnyOrderElementsOf(itemsOf(before));
    }
  }

  @Test
  void aLevelAndAnItemAreCommittedWithinASecond() throws SQLException {
    try (PcTestServer pc = new TestMap().open(data)) {
      pc.enter("Ann");
      pc.operate("level Ann 4");
      assertThat(stored("SELECT level FROM pc_character")).isEqualTo(4);
      pc.operate("give Ann warrior_acorn_cap");
      assertThat(stored("SELECT count(*) FROM pc_item")).isEqualTo(11);
    }
  }

  @Test
  void aSaveThatFailsHalfWayLeavesTheLastOneWholeAndIsTriedAgain() throws SQLException {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer player = pc.enter("Ann");
      execute(
          "CREATE TRIGGER full BEFORE INSERT ON pc_item BEGIN SELECT RAISE(ABORT, 'disk full');"
              + " END");
      pc.server.operate("level Ann 4");
      pc.operate("give Ann warrior_acorn_cap");
      pc.operate("teleport Ann " + PcTestServer.HUB);
      player.pass(5);
      assertThat(player.heard(SwitchMap.class)).as("no handoff before the save").hasSize(3);
      assertThat(
              List.of(
                  stored("SELECT level FROM pc_character"), stored("SELECT count(*) FROM pc_item")))
          .containsExactly(1, 10);

      execute("DROP TRIGGER full");
      player.arriveOn(PcTestServer.HUB);
      assertThat(List.of(player.world().progress().level(), player.bag().owned().size()))
          .containsExactly(4, 11);
    }
  }

  @Test
  void aClientWaitsAtEachDoorUntilTheStoreWorksAgain() throws SQLException {
    try (PcTestServer pc = new TestMap().open(data)) {
      for (String write : List.of("INSERT", "UPDATE")) {
        execute(
            "CREATE TRIGGER no_%1$s BEFORE %1$s ON pc_character BEGIN SELECT RAISE(ABORT, 'disk full'); END"
                .formatted(write));
      }
      TestPlayer player = pc.player(1);
      for (String write : List.of("INSERT", "UPDATE")) {
        for (int second = 0; second < 6; second++) {
          assertThat(player.input.enterAs("Ann", CharClass.WARRIOR)).isFalse();
          player.pass(1);
        }
        assertThat(player.client.disconnection()).isEmpty();
        execute("DROP TRIGGER no_" + write);
      }

      assertThat(player.pass(3 + PcTestServer.LOADING_SECONDS).client.world()).isPresent();
    }
  }

  @Test
  void tiersAreNotTakenForDeadWhileTheStoreRefusesTheirHeartbeats() throws SQLException {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer first = pc.enter("Ann").pass(6);
      execute("CREATE TRIGGER mute BEFORE INSERT ON tier BEGIN SELECT RAISE(ABORT, 'locked'); END");
      first.pass(20);

      assertThat(pc.player(2).enterAs("Bob", CharClass.WARRIOR).client.world()).isPresent();
    }
  }

  @Test
  void aStopThatCannotSaveSaysSoAndLeavesTheLastSave() throws SQLException {
    try (PcTestServer pc = new TestMap().open(data)) {
      pc.enter("Ann");
      pc.operate("level Ann 3");
      execute(
          "CREATE TRIGGER full BEFORE UPDATE ON pc_character BEGIN SELECT RAISE(ABORT, 'disk"
              + " full'); END");
      pc.operate("level Ann 4");

      assertThat(pc.server.stop()).isFalse();
      assertThat(stored("SELECT level FROM pc_character")).isEqualTo(3);
    }
  }

  @Test
  void ofThreeLoginsOneRemainsAndItsSaveIsIntact() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer first = pc.enter("bob");
      pc.server.operate("level bob 3");
      TestPlayer second = pc.enter("bob");
      pc.server.operate("give bob warrior_acorn_cap");
      TestPlayer third = pc.enter("BOB");
      Stream.of(first, second)
          .forEach(
              loser -> {
                assertThat(loser.client.disconnection()).isPresent();
                loser.client.quit();
              });
      assertThat(third.pass(12).client.disconnection()).isEmpty();
      assertThat(pc.operate("who").lines()).singleElement().asString().startsWith("bob, level 3");
      third.logOut();
      assertThat(pc.enter("bob").bag().owned()).hasSize(11);
    }
  }

  @Test
  void aLoginOnAnotherMapTierTakesTheCharacterOverWithItsLatestState() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer first = pc.enter("Ann").jumpTo(TestMap.at(4, 4));
      try (Server newer = pc.start(data, PcTestServer.emptyWorld(), List.of(Tier.MAP))) {
        TestPlayer second = pc.enter("Ann");
        assertThat(first.client.disconnection()).isPresent();
        assertThat(second.self().position()).isEqualTo(TestMap.at(4, 4));
        assertThat(newer.operate("who").lines()).singleElement().asString().startsWith("Ann");
      }
    }
  }

  @Test
  void twoCharactersOfOneAccountSpendFromOnePurse() throws SQLException {
    try (PcTestServer pc = new TestMap().with("s01_stump_king", 24, 0).open(data)) {
      List<TestPlayer> both =
          Stream.of("Ann", "Bob")
              .map(name -> pc.player(1).enterAs(name, CharClass.WARRIOR))
              .toList();
      both.forEach(
          player ->
              player
                  .jumpTo(TestMap.at(20, 0))
                  .until(() -> player.world().isAskedToRespawn())
                  .send(new Respawn(true, false))
                  .pass(1));
      assertThat(stored("SELECT andermant FROM pc_account")).isEqualTo(580);
    }
  }

  @Test
  void oneBalanceIsNotSpentTwice() throws SQLException {
    try (PcTestServer pc = new TestMap().with("s01_stump_king", 24, 0).open(data);
        Store store = Store.open(data)) {
      store.change(sql -> sql.update("INSERT INTO pc_account (id, andermant) VALUES (1, 30)"));
      List<TestPlayer> both =
          Stream.of("Ann", "Bob")
              .map(name -> pc.player(1).enterAs(name, CharClass.WARRIOR))
              .toList();
      both.forEach(
          player ->
              player.jumpTo(TestMap.at(20, 0)).until(() -> player.world().isAskedToRespawn()));
      both.forEach(player -> player.client.send(new Respawn(false, true)));
      pc.pass(1);

      assertThat(both)
          .filteredOn(player -> !player.heard(Revive.class, player.self()).isEmpty())
          .hasSize(1);
      assertThat(
              stored(
                  "SELECT andermant + (SELECT sum(reserved_andermant) FROM pc_character) FROM"
                      + " pc_account"))
          .isZero();
    }
  }

  @Test
  void charactersOfTheSampleAndOfAClientsDataAreKeptApart() {
    GameData s = PcTestServer.SAMPLE;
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
            s.sheetRules(),
            s.talents(),
            s.workshop(),
            s.market(),
            s.quests(),
            s.social(),
            s.classes(),
            s.respawnCosts(),
            s.maps(),
            s.terrains(),
            s.events(),
            s.oddities());
    try (PcTestServer pc = new PcTestServer(data)) {
      pc.enter("Ann");
      pc.operate("level Ann 5");
    }
    try (PcTestServer pc = new PcTestServer(data, PcSettings.defaults(real))) {
      assertThat(pc.enter("Ann").world().progress().level()).isOne();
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
  private static List<String> itemsOf(TestPlayer player) {
    return player.bag().owned().stream()
        .map(
            item ->
                item.toString().replaceFirst("id=\\d+", "")
                    + player.bag().cellOf(item.id())
                    + player.bag().slotsOf(item.id()))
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
