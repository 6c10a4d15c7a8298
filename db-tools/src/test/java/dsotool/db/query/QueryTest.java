package dsotool.db.query;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.Fixtures;
import dsotool.db.load.ClientData;
import dsotool.testing.ClientFixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
  @TempDir static Path folder;

  @BeforeAll
  static void make() {
    ClientFixtures.make(
        folder,
        """
        write(STATIC, database(
          '''CREATE TABLE "odd ""name%s" ("a""b", Id); INSERT INTO "odd ""name%s" VALUES (1, 'it' || char(39) || 's');
             CREATE TABLE Keyed (Id PRIMARY KEY) WITHOUT ROWID; INSERT INTO Keyed VALUES ('a'), ('b');
             CREATE VIEW Endless AS WITH RECURSIVE n(Id) AS (SELECT 1 UNION ALL SELECT Id FROM n) SELECT * FROM n''',
          _Template_Skill=[
            {"rowid": 3, "Id": "Fire", "Note": "100% ice_cold"},
            {"rowid": 4, "Id": "fire", "Note": b"ice"},
            {"rowid": 50, "Id": "iceXcold"},
            {"rowid": 51, "Id": "2"},
            {"rowid": 99, "Id": None}],
          _Template_Player=[{"rowid": 5, "Id": "first"}, {"rowid": 9, "Id": "second"}],
          Wide=[{f"c{n}": f"value {n}" for n in range(1500)}]))
        """);
  }

  @ParameterizedTest
  @CsvSource({
    "skill, 2, 3",
    "_TEMPLATE_SKILL, 0x31, 50",
    "skill, fire, 4",
    "skill, ICExCOLD, 50",
    "player, 1, 9",
    "keyed, b, 2",
    "keyed, 1, 2",
    "odd \"name%s, it's, 1"
  })
  void findsARowByIndexOrId(String table, String key, long rowid) {
    try (ClientData data = Fixtures.open(folder)) {
      assertThat(new Lookup(data, table).byKey(key).orElseThrow().row().rowid()).isEqualTo(rowid);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"' OR 1=1 --", "%", "Id", "48", "99999999999999999999", ""})
  void aKeyIsOnlyEverText(String key) {
    try (ClientData data = Fixtures.open(folder)) {
      assertThat(new Lookup(data, "skill").byKey(key)).isEmpty();
    }
  }

  @Test
  void aRowWithoutAnIdDoesNotStopSuggestions() {
    try (ClientData data = Fixtures.open(folder)) {
      assertThat(new Lookup(data, "skill").explainMiss("icecold"))
          .endsWith("Did you mean iceXcold?");
    }
  }

  @Test
  void anOffsetCanStartAtARow() {
    try (ClientData data = Fixtures.open(folder, "skill=15@50")) {
      Lookup lookup = new Lookup(data, "skill");
      assertThat(lookup.byKey("65").orElseThrow().row().id()).isEqualTo("iceXcold");
      assertThat(lookup.byKey("Fire").orElseThrow().wireIndex()).hasValue(2);
      assertThat(lookup.byKey("49")).isEmpty();
      assertThat(lookup.explainMiss("49")).endsWith("The nearest is 65 iceXcold.");
    }
  }

  @ParameterizedTest
  @CsvSource({"ICE, 50 Id;3 Note", "ice_, 3 Note", "%, 3 Note", "value 1499, 1 c1499"})
  void searchIsLiteralAndPutsIdsFirst(String text, String expected) {
    try (ClientData data = Fixtures.open(folder)) {
      Search search = Search.run(data, data.database().tables(), text, 2);
      assertThat(search.matches())
          .extracting(match -> match.found().row().rowid() + " " + match.column())
          .containsExactly(expected.split(";", -1));
      assertThat(search.truncated()).isFalse();
    }
  }
}
