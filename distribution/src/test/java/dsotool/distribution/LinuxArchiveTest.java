package dsotool.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinuxArchiveTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  @TempDir static Path scratch;
  private static Path home;

  @BeforeAll
  static void unpack() throws IOException {
    home = Archives.unpack("linux-x64.tar.gz", scratch);
  }

  @Test
  void itRunsOnItsOwnJava() {
    assertThat(
            Judges.run(
                "env",
                "JAVA_HOME=/gone",
                home.resolve("dso-tool").toString(),
                "db",
                "check",
                "--data",
                scratch.toString()))
        .contains("This data can serve.");
  }

  @Test
  void noLinkInItsManualIsDead() throws IOException {
    List<String> dead = new ArrayList<>();
    int links = 0;
    try (Stream<Path> files =
        Files.find(home, 2, (file, kind) -> file.toString().endsWith(".md"))) {
      for (Path page : files.toList()) {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
          Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
          links++;
          if (!Files.exists(target)
              || !(link.group(2).isEmpty() || anchorsOf(target).contains(link.group(2)))) {
            dead.add(page.getFileName() + link.group());
          }
        }
      }
    }
    assertThat(links).isGreaterThan(50);
    assertThat(dead).isEmpty();
  }

  @Test
  void systemdAcceptsTheUnitInItsManual() throws IOException {
    String unit =
        Files.readString(home.resolve("docs/hosting.md"))
            .split("```ini\n", 2)[1]
            .split("```", 2)[0];
    Path file =
        Files.writeString(
            scratch.resolve("dso-tool.service"), unit.replace("/opt/dso-tool", home.toString()));

    assertThat(
            Judges.run(
                "sh",
                "-c",
                "\"$0\" verify \"$1\" 2>&1",
                Judges.program("systemd-analyze"),
                file.toString()))
        .isEmpty();
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.replaceFirst("#+ ", "")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\w -]", "")
                    .replace(' ', '-'))
        .toList();
  }
}
