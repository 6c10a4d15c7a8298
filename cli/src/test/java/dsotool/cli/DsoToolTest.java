package dsotool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DsoToolTest {
  @Test
  void anUnknownFlagIsBadUsage() {
    Run.of("--verbos").isRefusedWith("--verbos", "Did you mean", "--verbose");
  }

  @Test
  void helpGoesToStandardOutput() {
    Run run = Run.of("--help");
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("Usage: dso-tool");
  }
}
