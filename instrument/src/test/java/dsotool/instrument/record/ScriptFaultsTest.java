package dsotool.instrument.record;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.instrument.frida.Event;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.frida.HostChoice;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptFaultsTest extends Studio {
  @Test
  void aScriptThatThrowsBeforeItHooksAnythingGivesALineForEach() {
    AgentStatus findings = new AgentStatus();
    try (Frida frida = open(HostChoice.JNA)) {
      int pid = frida.spawn(commandLine("client", "udp"), null);
      try {
        frida.load(frida.attach(pid, false), "\nthrow new Error('on purpose');");
        Event event = frida.poll(Duration.ofMinutes(1)).orElseThrow();
        findings.note(event.fields().path("message"));
      } finally {
        frida.kill(pid);
      }
    }

    assertThat(
            findings.summary(1, new Counts(0, 0, 0, 0, 0, 0, 0), List.of(), List.of()).problems())
        .satisfiesExactly(
            line -> assertThat(line).contains("script failed", "on purpose", ".js:2"),
            line -> assertThat(line).startsWith("no socket hook was installed"));
  }
}
