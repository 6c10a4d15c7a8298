package dsotool.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.cli.Run;
import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes a capture's page, and has a script read it in a real browser. */
final class PageJudge {
  private PageJudge() {}

  /** What the script saw. Any error, dialog or request of the page fails the test. */
  static JsonNode run(String script, Path capture, Path folder, String... arguments)
      throws IOException {
    Path page = Files.createTempDirectory(folder, "page").resolve("page.html");
    Run.of("report", capture, "--html", page, "--json").json();
    Judges.installed("node_modules/playwright-core");
    List<String> command =
        new ArrayList<>(
            List.of(
                Judges.program("node"),
                Judges.installed(script).toString(),
                Judges.program("chromium"),
                page.toString()));
    command.addAll(List.of(arguments));
    JsonNode seen = new ObjectMapper().readTree(Judges.run(command.toArray(String[]::new)));
    assertThat(seen.path("trouble")).isEmpty();
    return seen;
  }
}
