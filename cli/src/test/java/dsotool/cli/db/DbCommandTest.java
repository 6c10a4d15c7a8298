package dsotool.cli.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DbCommandTest {
  @TempDir static Path shared;
  private static Path sample;

  @TempDir Path folder;

  @BeforeAll
  static void writeSample() {
    sample = shared.resolve("sample wörld.db4");
    Run.of("db", "sample", sample, "--json").json();
  }

  /** Runs a subcommand on the sample, whatever client this machine may have. */
  private static Run db(Object... arguments) {
    return Run.of(
        Stream.of(List.of("db"), List.of(arguments), List.of("--db", sample))
            .flatMap(List::stream)
            .toArray());
  }

  @Test
  void lookupGivesWhatSqliteItselfReads() {
    JsonNode found = db("lookup", "Skill", "0x4", "--json").json();
    String expected =
        Judges.run(
            Judges.program("python3"),
            "-c",
            "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1]).execute('SELECT Id,"
                + " VictimStatusEffects FROM _Template_Skill WHERE rowid = 5').fetchone())",
            sample.toString());

    assertThat(found.fieldNames())
        .toIterable()
        .containsExactly("table", "rowid", "wireIndex", "id", "columns");
    assertThat(found.get("table").asText()).isEqualTo("_Template_Skill");
    assertThat(found.get("id").asText() + " " + found.at("/columns/VictimStatusEffects").asText())
        .isEqualTo(expected.strip());
    assertThat(found.at("/columns/Angle").isNull()).isTrue();
    assertThat(db("lookup", "skill", found.get("id").asText(), "--json").json()).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource({"warior_gash, Did you mean warrior_gash", "999, The nearest is 120 TurretSpray"})
  void aMissSuggestsTheNearest(String key, String advice) {
    Run run = db("lookup", "skill", key);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(advice);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void showExplainsASkill() {
    JsonNode skill = db("show", "skill", "mage_rally", "--json").json();

    assertThat(skill.at("/userEffects/0/seconds").asDouble()).isEqualTo(6);
    assertThat(skill.at("/userEffects/1/startsOn").asText()).isEqualTo("kill");
    assertThat(db("show", "skill", "mage_rally").out()).containsPattern("hit +5 +0.2\\R");
  }

  @Test
  void withoutATableEveryTableIsSearched() {
    assertThat(db("lookup", "DAZED").out()).startsWith("dazed: _Template_StatusEffect");
    assertThat(db("lookup", 4, "--json").json().get("matches").findValuesAsText("id"))
        .containsExactly("warrior_gash", "dazed");
    assertThat(db("lookup", "dazzed"))
        .matches(run -> run.status() == 1 && run.err().contains("Did you mean dazed?"));
    assertThat(Run.of("db", "lookup").out()).contains("dso-tool db lookup dazed");
  }

  @Test
  void showWorksOutValuesAtALevel() {
    assertThat(
            db("show", "item", "ranger_reed_bow", "--roll=0.8", "--level=10", "--json")
                .json()
                .at("/baseEnchantments/0/atLevel")
                .asDouble())
        .isEqualTo(18);
    assertThat(
            db("show", "enchantment", "of_bark", "--roll=1", "--json")
                .json()
                .at("/modifiers/0/atLevel")
                .asDouble())
        .isEqualTo(6);
    assertThat(
            db("show", "monster", "s01_stump_king", "--level=5", "--difficulty=1", "--json")
                .json()
                .at("/numbers/1/health")
                .asDouble())
        .isEqualTo(6000);
  }

  @Test
  void showPrintsTheColumnsOfOtherTables() {
    assertThat(db("show", "globals", 0).out()).containsPattern("InstantRespawnCost +30");
    assertThat(db("show", "effect", "dazed").out())
        .containsPattern("ActorFeature +off +Movement, RegularSkills");
  }

  @Test
  void searchSaysWhenThereIsMoreOrNothing() {
    JsonNode found = db("search", "effect", "SNAIL", "--limit", 1, "--json").json();

    assertThat(found.get("matches").findValuesAsText("id")).containsExactly("cast_mount_snail");
    assertThat(found.get("truncated").asBoolean()).isTrue();
    assertThat(db("search", "no such text").status()).isEqualTo(1);
  }

  @Test
  void tablesListsSizes() {
    assertThat(db("tables").out()).containsPattern("_Template_XPLevels +xplevels +440 +6");
    assertThat(db("tables", "--json").json().get("tables").findValuesAsText("shortName"))
        .contains("effect");
  }

  @Test
  void theSampleSurvivesWritingAndExtracting() {
    Run.of("db", "sample", folder.resolve("a"), "--json").json();
    Run.of("db", "extract", folder.resolve("b"), "--client", folder.resolve("a"), "--json").json();

    for (Run check :
        List.of(
            Run.of("db", "check", "--client", folder.resolve("b"), "--json"),
            db("check", "--json"))) {
      assertThat(check.json().get("sample").asBoolean()).isTrue();
      assertThat(check.json().get("warnings")).isEmpty();
      assertThat(check.json().get("deadExits")).isEmpty();
    }
  }

  @Test
  void noFileIsReplaced() throws IOException {
    Path mine = Files.writeString(folder.resolve("mine.db"), "precious");

    Run.of("db", "sample", mine).isRefusedWith("already exists");
    Run.of("db", "sample", mine.resolve("world")).isRefusedWith("mine.db is a file");
    assertThat(mine).hasContent("precious");
    assertThat(Run.of("db", "sample", sample).out()).contains("1 already there");
  }

  @Test
  void badArgumentsAreRefused() {
    db("lookup", "efect", 1).isRefusedWith("no table 'efect'", "Did you mean effect");
    db("lookup", "skill", 1, "--offset", "15").isRefusedWith("TABLE=N");
    db("lookup", "skill", 1, "--offset", "efect=15").isRefusedWith("Did you mean effect");
    db("tables", "--client", folder).isRefusedWith("--client and --db");
    db("show", "item", 0, "--roll", "NaN").isRefusedWith("from 0 to 1");
    db("show", "item", 0, "--level", 0).isRefusedWith("from 1 to");
    db("show", "monster", 0, "--difficulty", 7).isRefusedWith("no difficulty 7", "[0, 1]");
    db("search", "").isRefusedWith("1 to 1000 characters");
  }

  @Test
  void badFilesAreRefused() throws IOException {
    Run.of("db", "tables", "--client", folder).isRefusedWith("no static.db4 in");
    Run.of("db", "extract", folder.resolve("out"), "--client", folder)
        .isRefusedWith("no static.db4 in");
    Run.of("db", "tables", "--db", folder).isRefusedWith("--client");
    Run.of("db", "tables", "--client", sample).isRefusedWith("--db");
    Run.of("db", "tables", "--db", folder.resolve("gone")).isRefusedWith("no such file");
    Run.of("db", "tables", "--db", Files.createFile(folder.resolve("empty")))
        .isRefusedWith("not an SQLite database");
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(sample), 9000));
    Run.of("db", "check", "--db", cut).isRefusedWith("malformed", "Copy it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lookup", "show", "search", "tables", "check", "extract", "sample"})
  void helpHasAnExample(String command) {
    assertThat(Run.of("db", command, "--help").out())
        .contains("--json", "\n  dso-tool db " + command);
  }

  @Test
  void showRollsAnItemFromItsSeed() {
    JsonNode vest =
        db(
                "show",
                "item",
                "warrior_base_vest",
                "--seed=6753",
                "--level=10",
                "--rarity=rare",
                "--json")
            .json();

    assertThat(vest.at("/valuesAtThisSeed/0/roll").asDouble()).isCloseTo(0.710551, within(1e-6));
    assertThat(vest.at("/totalsOfTheItem/0/value").asDouble())
        .isCloseTo((40 + 40 * (0.6 + 0.2 * 0.113911)) * 1.1, within(1e-4));
    assertThat(vest.at("/totalsOfTheItem/1/value").asDouble())
        .isCloseTo((4 + 4 * 0.710551) * 10, within(1e-4));
    assertThat(db("show", "item", "warrior_base_vest", "--rarity=shiny"))
        .matches(run -> run.status() == 2 && run.err().contains("--rarity must be one of"));
  }
}
