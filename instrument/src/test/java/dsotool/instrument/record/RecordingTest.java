package dsotool.instrument.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.frida.HostChoice;
import dsotool.testing.Judges;
import dsotool.testing.Ports;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The course of a recording: children, function hooks, losses, and the ways in which it ends. */
class RecordingTest extends Studio {
  /** Stops once the client has had an answer. */
  private class Impatient extends Listener {
    private int payloads;

    @Override
    public void payload(Payload payload) {
      payloads++;
    }

    @Override
    public boolean wantsToStop() {
      return payloads >= 2;
    }
  }

  @Test
  void childrenAreFollowedThroughForkAndExec() throws IOException {
    RecordingSummary summary = record(spawn("client", "family"), SOCKETS);

    assertThat(summary.problems()).isEmpty();
    assertThat(summary.doubts()).isEmpty();
    assertThat(lines("capture.jsonl").stream().map(line -> line.get("pid")).distinct()).hasSize(2);
    assertThat(summary.counts().connections()).isEqualTo(3);
    assertCaptureEqualsServersLog();
  }

  @Test
  void aLauncherScriptsChildrenSurviveAndItsExecIsFollowed() throws IOException {
    String script =
        "/bin/echo one; /bin/echo two; exec " + String.join(" ", commandLine("client", "udp"));
    RecordingSummary summary =
        record(new Target.Spawn(List.of("/bin/sh", "-c", script), null), SOCKETS);

    assertThat(printed).containsExactly("one", "two", "ok");
    assertThat(summary.problems()).isEmpty();
    assertCaptureEqualsServersLog();
  }

  @Test
  void aClientThatHasRunAHelperStillFlushesAtItsExit() throws IOException {
    RecordingSummary summary = record(spawn("client", "helper"), SOCKETS);

    assertThat(summary.cutShort()).doesNotContain(summary.pid());
    assertCaptureEqualsServersLog();
  }

  @Test
  void childrenCanBeLeftAlone() throws IOException {
    record(
        new Recording.Plan(
            spawn("client", "family"), SOCKETS, false, folder.resolve("capture.jsonl")),
        new Listener());

    assertThat(printed).containsExactly("ok", "ok");
    assertThat(captured()).isEqualTo(server.log().subList(0, 2));
  }

  @ParameterizedTest
  @EnumSource(names = {"JNA", "PROCESS"})
  void stoppingLeavesTheClientTalkingAndPrinting(HostChoice host) throws IOException {
    RecordingSummary summary;
    try (Frida frida = open(host)) {
      summary = Recording.run(frida, plan(spawn("client", "chatty"), SOCKETS), new Impatient());
    }
    try {
      assertThat(summary.stillRunning()).containsExactly(summary.pid());
      assertThat(summary.doubts()).isEmpty();
      List<Moved> captured = captured();
      assertThat(server.log()).startsWith(captured.toArray(Moved[]::new));
      int soFar = server.log().size();
      assertThat(waitFor(() -> server.log().size() > soFar + 20)).isTrue();
    } finally {
      ProcessHandle.of(summary.pid()).ifPresent(ProcessHandle::destroyForcibly);
    }
  }

  @Test
  void aClientThatWaitsInAReceiveCanBeLeft() throws IOException {
    RecordingSummary summary = record(plan(spawn("client", "blocked"), SOCKETS), new Impatient());

    assertThat(ProcessHandle.of(summary.pid()).orElseThrow().destroyForcibly()).isTrue();
    assertThat(summary.doubts()).isEmpty();
    assertCaptureEqualsServersLog();
  }

  @Test
  void aKilledClientIsReportedAsCutShort() throws IOException {
    RecordingSummary summary = record(spawn("client", "killed"), SOCKETS);

    assertThat(summary.cutShort()).containsExactly(summary.pid());
  }

  @Test
  void whatOverflowsTheBacklogIsCounted() throws IOException {
    RecordingSummary summary =
        record(spawn("client", "burst"), new AgentScript(Set.of(), List.of(), 1000));

    assertThat(summary.losses().get(Loss.BACKLOG)).isPositive().isEqualTo(2100 - captured().size());
    assertThat(summary.isWhole()).isFalse();
  }

  @Test
  void theBacklogEmptiesAsTheHostWrites() throws IOException {
    int recordsThatFit = 20;
    RecordingSummary summary =
        record(
            plan(
                spawn("client", "chatty"),
                new AgentScript(Set.of(), List.of(), 210 * recordsThatFit)),
            new RecordingListener() {
              private long payloads;

              @Override
              public void progress(Counts counts) {
                payloads = counts.payloads();
              }

              @Override
              public boolean wantsToStop() {
                return payloads > 3L * recordsThatFit;
              }
            });
    ProcessHandle.of(summary.pid()).ifPresent(ProcessHandle::destroyForcibly);

    assertThat(captured()).hasSizeGreaterThan(3 * recordsThatFit);
  }

  @ParameterizedTest
  @EnumSource(names = {"JNA", "PROCESS"})
  void aHookByOffsetReportsArgumentsBytesAndResult(HostChoice host) throws IOException {
    String spec = offsetOf("write_bits") + ":writer:args=3:dump=1:dumpbits=2:minbits=8:ret:bt";
    try (Frida frida = open(host)) {
      Recording.run(frida, plan(spawn("client", "calls"), hooks(spec)), new Listener());
    }

    assertThat(printed).containsExactly("ok");
    assertThat(lines("capture.calls.jsonl")).hasSize(1);
    JsonNode call = lines("capture.calls.jsonl").get(0);
    assertThat(
            Stream.of("/name", "/args/0", "/args/2", "/bits", "/dump", "/retval", "/after_frame")
                .map(key -> call.at(key).asText()))
        .containsExactly("writer", "0x20", "0x14", "20", "424344", "0x34", "2");
    assertThat(call.at("/frames/0").asText()).startsWith("client+0x");
  }

  @Test
  void aHookDumpsOnEntryAndSurvivesAnArgumentThatIsNoPointer() throws IOException {
    String place = offsetOf("write_bits");
    record(
        spawn("client", "calls"),
        hooks(place + ":text:dump=1:dumplen=2", place + ":number:dump=0"));

    assertThat(lines("capture.calls.jsonl"))
        .noneMatch(call -> call.has("retval"))
        .extracting(call -> call.get("name").asText() + " " + call.get("dump").asText())
        .containsExactly("text 6162", "number null", "text 6263", "number null");
  }

  @Test
  void anOffsetOutsideTheCodeEndsTheSuspendedClientAndLeavesNoFile() {
    for (String place : List.of(offsetOf("udp_server"), "client+0xfffffff")) {
      assertThatThrownBy(() -> record(spawn("client", "udp"), hooks(place)))
          .hasMessageContainingAll("is outside the code of client", "one build");
    }

    String port = " udp " + server.ports().get(0);
    assertThat(
            waitFor(
                () ->
                    ProcessHandle.current()
                        .descendants()
                        .noneMatch(each -> each.info().commandLine().orElse("").contains(port))))
        .isTrue();
    assertThat(server.log()).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aHookWhoseModuleNeverLoadsIsNamed() throws IOException {
    assertThat(record(spawn("client", "udp"), hooks("other.dll+0x10:reader")).problems())
        .singleElement()
        .asString()
        .contains("reader was never installed", "other.dll");
  }

  @Test
  void anEarlierCaptureIsNeverOverwritten() throws IOException {
    Files.writeString(folder.resolve("capture.jsonl"), "precious");

    assertThatThrownBy(() -> record(spawn("client", "udp"), SOCKETS))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(folder.resolve("capture.jsonl")).hasContent("precious");
  }

  @Test
  void aProcessCanBeRecordedOverFridasNetworkProtocol() throws IOException {
    try (WaitingClient client = new WaitingClient(commandLine("client", "blocked"))) {
      String port = freePort();
      Process portal =
          new ProcessBuilder(
                  python.executable(), source("portal.py"), client.pid(), freePort(), port)
              .start();
      try {
        assertThat(portal.inputReader().readLine()).isEqualTo("ready");
        try (Frida frida =
            Frida.open(python, HostChoice.JNA, "127.0.0.1:" + port, note -> fail(note))) {
          Recording.run(
              frida,
              plan(new Target.Attach("CLIENT.exe"), SOCKETS),
              new Impatient() {
                @Override
                public void started(int pid) {
                  client.started(pid);
                }
              });
        }
        assertCaptureEqualsServersLog();
      } finally {
        portal.destroyForcibly();
      }
    }
  }

  private static String freePort() throws IOException {
    return String.valueOf(Ports.free());
  }

  private static AgentScript hooks(String... specs) {
    return new AgentScript(Set.of(), Arrays.stream(specs).map(FunctionHook::parse).toList());
  }

  private static String offsetOf(String symbol) {
    return Judges.run(Judges.program("nm"), BUILT.resolve("client").toString())
        .lines()
        .filter(line -> line.endsWith(" " + symbol))
        .map(line -> "client+0x" + line.substring(0, line.indexOf(' ')))
        .findFirst()
        .orElseThrow();
  }
}
