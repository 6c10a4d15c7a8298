package dsotool.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.testing.Judges;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorCommandTest {
  @Test
  void aMachineWithFridaPasses() {
    JsonNode report = Run.of("doctor", "--python", Judges.installed("venv"), "--json").json();

    assertThat(report.get("checks"))
        .extracting(each -> each.get("check").asText())
        .contains("java", "python", "frida", "embedding", "ptrace", "login port", "client data")
        .hasSize(7 + Tier.values().length);
  }

  @Test
  void oneProblemDoesNotHideTheNext(@TempDir Path empty) {
    Run run = Run.of("doctor", "--python", empty, "--client", empty);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines().filter(line -> line.startsWith("problem")))
        .satisfiesExactly(
            line -> assertThat(line).contains("python", "Only 'capture' needs it"),
            line -> assertThat(line).contains("client data", empty.toString()));
  }

  @Test
  void itTriesThePs2TiersOfAConfigAndNamesTheOneThatIsNotThere(@TempDir Path data)
      throws IOException {
    try (Launched server =
            Launched.serve(data, data, List.of(Tier.DIRECTORY, Tier.LOBBY, Tier.BUDDY));
        Socket unused = new Socket()) {
      unused.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      Path config = data.resolve("server.toml");
      Files.write(
          config,
          Tier.of(Game.PS2).stream()
              .map(tier -> tier.id() + "-port = " + server.address(tier).port())
              .toList());

      Run.of("doctor", "--server", "127.0.0.1", "--tier", "ps2", "--config", config, "--json")
          .json();
      Run run =
          Run.of(
              "doctor",
              "--server",
              "127.0.0.1",
              "--tier",
              "ps2",
              "--config",
              config,
              "--lobby-port",
              unused.getLocalPort());

      assertThat(run.status()).isOne();
      assertThat(run.out().lines().filter(line -> line.startsWith("problem")))
          .singleElement()
          .asString()
          .contains("lobby", "tcp " + unused.getLocalPort());
    }
  }

  @Test
  void aTakenPortNamesItsFlag() throws IOException {
    try (DatagramSocket taken = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      assertThat(PortCheck.of(Tier.MAP, taken.getLocalPort()).detail())
          .contains("udp " + taken.getLocalPort() + " cannot be used", "--map-port");
      assertThat(PortCheck.of(Tier.RELAY, taken.getLocalPort()).detail())
          .endsWith("--relay-ports.");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, false, , NOTE, ptrace_scope=0",
    "1, true, , OK, attached",
    "2, false, denied., PROBLEM, only root",
    "3, true, denied., PROBLEM, reboot",
    "0, true, denied., PROBLEM, SYS_PTRACE"
  })
  void eachBarToTracingHasItsStep(
      int scope, boolean root, String failure, CheckResult.Status status, String step) {
    CheckResult finding = RecordingChecks.tracing(scope, root, failure);

    assertThat(finding.status()).isEqualTo(status);
    assertThat(finding.detail()).contains(step);
  }
}
