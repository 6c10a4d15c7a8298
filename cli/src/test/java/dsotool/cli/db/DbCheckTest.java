package dsotool.cli.db;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.testing.Judges;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DbCheckTest {
  private static final String PLAYABLE =
      """
      CREATE TABLE _Template_XPLevels (CharClass, Level); INSERT INTO _Template_XPLevels VALUES ('mage', 1);
      CREATE TABLE _Template_Skill (Id); INSERT INTO _Template_Skill (rowid, Id) VALUES (1839, 'angrystrike');
      CREATE TABLE _Template_StatusEffect (Id);
      """;

  @TempDir Path folder;

  private Path database(String sql) {
    Path file = folder.resolve("static.db4");
    String script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
    Judges.run(Judges.program("python3"), "-c", script, file.toString(), sql);
    return file;
  }

  private Path withEffects(String rows) {
    return database(PLAYABLE + "INSERT INTO _Template_StatusEffect (rowid, Id) VALUES " + rows);
  }

  @Test
  void theLiveNumberingNeedsNoFlag() {
    Run run = Run.of("db", "check", "--db", withEffects("(5185, 'skill_frenzyshout_buff_armor')"));

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("1 of 1 known rows", "rowid - 1", "can serve")
        .doesNotContain("--offset");
  }

  @Test
  void theOlderCopyIsRecognisedButNotCorrectedUnasked() {
    Path file = withEffects("(5169, 'skill_frenzyshout_buff_armor')");
    Run lookup =
        Run.of("db", "lookup", "effect", "skill_frenzyshout_buff_armor", "--db", file, "--json");

    assertThat(Run.of("db", "check", "--db", file).out())
        .contains("rowid + 15", "older copy", "pass --offset effect=15");
    assertThat(lookup.json().get("wireIndex").asInt()).isEqualTo(5168);
    assertThat(lookup.err()).contains("--offset effect=15");
  }

  @Test
  void theAdvisedFlagGivesLowAndHighRowsTheirLiveIndexes() {
    Path file =
        withEffects(
            "(125, 'debuff_cc_frost'), (5143, 'skill_seismicslam_debuff_armor'), (5169,"
                + " 'skill_frenzyshout_buff_armor')");
    JsonNode before = Run.of("db", "check", "--db", file, "--json").json().at("/indexes/1");
    String offset = before.get("flags").asText().replace(' ', '=');
    Run high = Run.of("db", "lookup", "effect", 5184, offset, "--db", file);

    assertThat(offset).isEqualTo("--offset=effect=15@5143");
    assertThat(before.get("agrees").asBoolean()).isFalse();
    assertThat(
            Run.of("db", "check", offset, "--db", file, "--json")
                .json()
                .at("/indexes/1/agrees")
                .asBoolean())
        .isTrue();
    assertThat(high.out()).startsWith("skill_frenzyshout_buff_armor");
    assertThat(high.err()).isEmpty();
    assertThat(Run.of("db", "lookup", "effect", 124, offset, "--db", file).out())
        .startsWith("debuff_cc_frost");
  }

  @Test
  void anotherProgramsDatabaseCannotServe() {
    Run run = Run.of("db", "check", "--db", database("CREATE TABLE recipes (name)"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("_Template_Skill is missing", "cannot serve");
  }

  @Test
  void textFromTheFileCannotDriveTheTerminal() {
    Path file = withEffects("(1, 'evil' || char(27) || '[2J')");

    assertThat(Run.of("db", "lookup", "effect", 0, "--db", file).out())
        .contains("evil\\u001b[2J")
        .doesNotContain("\u001b");
  }

  @Test
  void itSaysWhatTheServerDoesNotActOn() {
    Path file =
        database(
            """
            CREATE TABLE _Template_XPLevels (CharClass, Level); INSERT INTO _Template_XPLevels VALUES ('mage', 1);
            CREATE TABLE _Template_Skill (Id, SkillType, VictimStatusEffects);
            INSERT INTO _Template_Skill VALUES ('a', 'Melee', 'slow'), ('b', 'Melee', 'mock'), ('c', 'Orbit', NULL), ('d', 'Melee', 'slow,ON:Lock');
            CREATE TABLE _Template_StatusEffect (Id, StartModifiers);
            INSERT INTO _Template_StatusEffect VALUES ('slow', 'Speed:-0.5,relative'), ('mock', 'Taunt;Armor:1,absolute'), ('jeer', 'Taunt');
            """);

    assertThat(Run.of("db", "check", "--db", file).out())
        .contains(
            "25% of the skills (1 of 4)",
            "33% of the effects (1 of 3)", "50% of the modifiers (2 of 4)");
    assertThat(
            Run.of("db", "check", "--db", file, "--json")
                .json()
                .get("notActedOn")
                .findValuesAsText("name"))
        .containsExactly("modifier Taunt", "skill type Orbit", "trigger Lock");
  }
}
