package dsotool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DsoToolTest {
  @Test
  void anUnknownFlagIsBadUsage() {
    Run.of("--verbos").isRefusedWith("--verbos", "Did you mean", "--verbose");
  }

  @Test
  void aMistypedCommandGetsTheNearest() {
    Run.of("reprot").isRefusedWith("Did you mean report?");
    Run.of("db", "serach").isRefusedWith("Did you mean search?");
    Run.of("serve", "--tire=map").isRefusedWith("Did you mean --tier?");
    assertThat(Run.of("frobnicate").err()).doesNotContain("Did you mean");
  }

  @ParameterizedTest
  @ValueSource(strings = {"account", "bot", "db"})
  void aGroupTypedAloneListsItsCommandsAndEachHasAnExample(String group) {
    Run alone = Run.of(group);
    assertThat(alone.status()).isEqualTo(2);
    assertThat(commandsIn(alone.err()))
        .hasSizeGreaterThan(1)
        .allSatisfy(
            name ->
                assertThat(Run.of(group, name, "--help").out())
                    .contains("Example", "\n  dso-tool " + group + " " + name));
  }

  @Test
  void everyCommandIsCompletedAndItsHelpHasAnExample() {
    List<String> names = commandsIn(Run.of("--help").out());
    assertThat(names)
        .hasSizeGreaterThan(12)
        .allSatisfy(
            name ->
                assertThat(Run.of(name, "--help").out()).contains("Example", "dso-tool " + name));
    assertThat(Run.of("completion").out()).contains(names).contains("--advertise");
  }

  private static List<String> commandsIn(String help) {
    return help.lines()
        .dropWhile(line -> !line.equals("Commands:"))
        .takeWhile(line -> !line.isEmpty())
        .filter(line -> line.matches("  [a-z].*"))
        .map(line -> line.strip().split(" ", 2)[0])
        .toList();
  }
}
