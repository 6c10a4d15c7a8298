package dsotool.emulator.store;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.value.Money;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The store that commit 2910fe1 wrote. */
class ReleasedStoreTest {
  @TempDir Path data;

  @BeforeEach
  void restore() throws IOException {
    Files.copy(Project.released(Store.FILE_NAME), data.resolve(Store.FILE_NAME));
  }

  @Test
  void itIsCopiedAsideAndKeepsEveryValue() throws SQLException {
    Map<String, List<Map<String, Object>>> before = rowsOf(Project.released(Store.FILE_NAME));
    Store.open(data).close();
    Map<String, List<Map<String, Object>>> after = rowsOf(data.resolve(Store.FILE_NAME));

    assertThat(rowsOf(data.resolve("dso-tool-format2.db"))).isEqualTo(before);
    assertThat(before.get("pc_item")).hasSize(22);
    before.forEach(
        (table, rows) ->
            assertThat(after.get(table))
                .as(table)
                .zipSatisfy(rows, (now, then) -> assertThat(now).containsAllEntriesOf(then)));
  }

  @Test
  void itsCharacterPlaysOn() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.player(1001).enterAs("Ann", CharClass.WARRIOR);
      assertThat(ann.world().progress().xp()).isEqualTo(2730);
      assertThat(ann.world().money()).isEqualTo(Money.of(605, 99));
      assertThat(ann.self().position()).isEqualTo(new Point(-18.671875f, 0, 64.359375f));
      assertThat(ann.bag().owned()).hasSize(22).flatMap(ItemRecord::enchantments).hasSize(24);
      assertThat(ann.bag().owned())
          .map(item -> item.template() + " " + item.rarity())
          .contains("ring_of_woven_grass 3");
    }
  }

  @Test
  void itsItemsKeepTheirRaritiesAndEnchantmentsThroughASave() {
    for (int start = 0; start < 2; start++) {
      try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
        TestPlayer ann = pc.player(1001).enterAs("Ann", CharClass.WARRIOR);

        assertThat(ann.bag().owned())
            .allMatch(item -> item.rarity() == item.enchantments().size() && !item.unidentified());
        assertThat(ann.bag().owned())
            .filteredOn(item -> item.seed() == 22274)
            .flatMap(ItemRecord::enchantments)
            .containsExactly(
                new ItemRecord.Rolled(0.64965713f, 3, 0, 7, "of_the_elder"),
                new ItemRecord.Rolled(0.98972476f, 3, 0, 7, "of_sap"),
                new ItemRecord.Rolled(0.8558458f, 3, 0, 7, "of_dew"));
        ann.logOut();
      }
    }
  }

  @Test
  void itsCharacterKeepsEveryTravelTarget() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.player(1001).enterAs("Ann", CharClass.WARRIOR);

      assertThat(ann.world().arrival().travelBits()).containsExactly(1 << 2, 1 << 7, 0, 0);
    }
  }

  @Test
  void itsDriversSignInWithTheirRecords() {
    try (Ps2TestServer ps2 = new Ps2TestServer(data)) {
      RawConsole racer = ps2.visitor();
      racer.withPassword("auth", "Racer1", "fixture").expect();
      racer.ok("pers", "PERS", "Racer1");
      assertThat(racer.ok("user", "PERS", "Racer1").number("RANK")).isOne();
    }
  }

  private static Map<String, List<Map<String, Object>>> rowsOf(Path file) throws SQLException {
    try (Connection connection =
        DriverManager.getConnection("jdbc:sqlite:" + file.toUri() + "?immutable=1")) {
      Sql sql = new Sql(connection);
      Map<String, List<Map<String, Object>>> tables = new HashMap<>();
      for (String table :
          sql.list(
              "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
              row -> row.getString(1))) {
        tables.put(
            table,
            sql.list(
                "SELECT * FROM " + table,
                row -> {
                  Map<String, Object> values = new HashMap<>();
                  for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                    values.put(row.getMetaData().getColumnName(column), row.getObject(column));
                  }
                  return values;
                }));
      }
      return tables;
    }
  }
}
