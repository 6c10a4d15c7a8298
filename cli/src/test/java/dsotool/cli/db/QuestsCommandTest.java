package dsotool.cli.db;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.db.install.ClientPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestsCommandTest {
  @TempDir Path client;

  @Test
  void aQuestIsExplainedWithItsTitles() {
    assertThat(Run.of("db", "quests", "S01-Moss").out())
        .contains(
            "A Pinch of Moss",
            "pick: Gather moss from the mosslings (2 times)",
            "kill s01_mossling, which drops 1 q_moss_sample",
            "60 copper",
            "It can be finished.");
  }

  @Test
  void theListAndTheCheckAgreeOnWhatCannotBeFinished() {
    JsonNode check = Run.of("db", "check", "--json").json().get("quests");

    assertThat(check.get("finishable").asInt()).isEqualTo(11);
    assertThat(check.at("/obstacles/s02-lost-cat").asText())
        .isEqualTo("task cat: no map has the trigger s02_chimney");
    assertThat(Run.of("db", "quests", "--json").json().get("quests"))
        .hasSize(14)
        .allSatisfy(
            quest ->
                assertThat(quest.get("obstacle").textValue())
                    .isEqualTo(check.get("obstacles").path(quest.get("id").asText()).textValue()));
  }

  @Test
  void aMistypedQuestNamesTheNearest() {
    Run run = Run.of("db", "quests", "s01-mos");

    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("s01-moss");
  }

  @Test
  void titlesComeFromTheClientsLanguageAndStayText() throws IOException {
    Run.of("db", "sample", client);
    Path german = Files.createDirectories(client.resolve(ClientPaths.texts("de")));
    Files.writeString(german.resolve("quest.broken.xml"), "<category");
    Files.writeString(
        german.resolve("quest.a.xml"),
        "<category name='quest.s01-moss.s'><item name='title'>Moos für\u009b2J"
            + " dich</item></category>");

    Run run = Run.of("db", "quests", "--client", client, "--language", "de");

    assertThat(run.out()).contains("Moos für").doesNotContain("\u009b", "A Pinch of Moss");
    assertThat(run.err()).contains("quest.broken.xml");
  }
}
