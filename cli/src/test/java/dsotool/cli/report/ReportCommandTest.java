package dsotool.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportCommandTest {

  @Test
  void aSoundPcSessionIsToldAndNothingIsDiagnosed() {
    JsonNode report = report(Recordings.pc());

    assertThat(report.path("findings")).isEmpty();
    assertThat(report.at("/origin/kind").asText()).isEqualTo("this-emulator");
    assertThat(report.path("connections").findValuesAsText("tier"))
        .containsSubsequence("login", "character", "login", "map", "chat", "login", "map");
    assertThat(report.at("/creatures/0/killed").asInt()).isPositive();
    assertThat(List.of("casts", "effects", "loot", "commands"))
        .noneMatch(key -> report.path(key).isEmpty());
  }

  @Test
  void aSoundLobbySessionIsToldAndNothingIsDiagnosed() {
    JsonNode report = report(Recordings.ps2());

    assertThat(report.path("findings")).isEmpty();
    assertThat(report.at("/origin/kind").asText()).isEqualTo("likely-this-emulator");
    assertThat(report.path("rooms")).isNotEmpty();
    assertThat(report.path("challenges").toString())
        .contains(" challenges ", " accepts ", "is sent to race");
  }

  @Test
  void anArrivalRunsFromNewPlayerToPlayerReady() {
    List<String> commands =
        Run.of("report", Recordings.pc(), "--arrival", "--json")
            .json()
            .path("arrival")
            .findValuesAsText("command");

    assertThat(commands)
        .containsSubsequence("InstanceConfigClientInfo", "NewPlayer", "PlayerReady")
        .endsWith("PlayerReady")
        .doesNotContain("Hit");
  }

  private static JsonNode report(Path capture) {
    return Run.of("report", capture, "--json").json();
  }
}
