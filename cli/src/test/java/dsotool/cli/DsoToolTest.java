package dsotool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DsoToolTest {
  @Test
  void anUnknownFlagIsBadUsage() {
    Run.of("--verbos").isRefusedWith("--verbos", "Did you mean", "--verbose");
  }

  @Test
  void everyCommandIsCompletedAndItsHelpHasAnExample() {
    List<String> names =
        Run.of("--help")
            .out()
            .lines()
            .filter(line -> line.matches("  [a-z].*"))
            .map(line -> line.strip().split(" ", 2)[0])
            .toList();
    assertThat(names)
        .hasSizeGreaterThan(12)
        .allSatisfy(
            name ->
                assertThat(Run.of(name, "--help").out()).contains("Example", "dso-tool " + name));
    assertThat(Run.of("completion").out()).contains(names).contains("--advertise");
  }

  @Test
  void theReadyMadeHelpIsWhatTheCommandsSay() {
    Run run = Run.of("--help");
    assertThat(run.status()).isZero();
    assertThat(run.out()).isEqualToNormalizingNewlines(Overview.TEXT);
  }
}
