package dsotool.cli.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Launched;
import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With a {@code frida} module that starts programs suspended, and aborts when it is to inject. */
class FridaCrashTest {
  private static final String FRIDA =
      """
      import os, signal, subprocess, sys
      __version__ = "17.25.0"
      class DeviceManager:
          def get_device_by_type(self, *_): return self
          def on(self, *_): pass
          def spawn(self, *_, **__):
              child = subprocess.Popen(["sleep", "60"])
              child.send_signal(signal.SIGSTOP)
              with open(os.environ["PYTHONPATH"] + "/pids", "a") as pids: print(child.pid, file=pids)
              return child.pid
          def attach(self, _):
              print("**\\nassertion failed", file=sys.stderr, flush=True)
              os.abort()
      """;

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"auto", "jna", "process"})
  void itIsOneLineAndNothingStaysSuspended(String host) throws IOException {
    try (Launched capture =
        run(
            "capture",
            "--spawn",
            "/bin/true",
            "-o",
            scratch.resolve("c.jsonl"),
            "--frida-host",
            host)) {
      assertThat(capture.exitStatus()).isEqualTo(2);
      assertThat(capture.err().lines())
          .singleElement()
          .asString()
          .contains("Frida has crashed (assertion failed)");
    }
    for (String pid : Files.readAllLines(scratch.resolve("pids"))) {
      assertThat(Judges.run("sh", "-c", "grep State /proc/" + pid + "/status || true"))
          .doesNotContain("stopped");
    }
  }

  @Test
  void doctorBlamesFridaAndNoCapability() throws IOException {
    try (Launched doctor = run("doctor")) {
      assertThat(doctor.exitStatus()).isOne();
      assertThat(doctor.out()).contains("Frida has crashed").doesNotContain("SYS_PTRACE");
    }
  }

  private Launched run(Object... args) throws IOException {
    Files.writeString(scratch.resolve("frida.py"), FRIDA);
    return new Launched(
        scratch, builder -> builder.environment().put("PYTHONPATH", scratch.toString()), args);
  }
}
