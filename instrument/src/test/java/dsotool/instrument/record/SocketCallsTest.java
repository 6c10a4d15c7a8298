package dsotool.instrument.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.frida.HostChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A native client is recorded with real Frida, and the server's own log is the judge. */
class SocketCallsTest extends Studio {
  private static final Map<HostChoice, Frida> HOSTS = new EnumMap<>(HostChoice.class);

  static Stream<Arguments> casesAndHosts() {
    return Stream.of(
            "udp", "tcp", "ipv6", "peek", "scatter", "partial", "threads", "reuse", "burst",
            "errors", "late")
        .flatMap(
            name ->
                Stream.of(HostChoice.JNA, HostChoice.PROCESS)
                    .map(host -> Arguments.of(name, host)));
  }

  @AfterAll
  static void closeHosts() {
    HOSTS.values().forEach(Frida::close);
  }

  @ParameterizedTest
  @MethodSource("casesAndHosts")
  void spawned(String testCase, HostChoice host) throws IOException {
    RecordingSummary summary = run(host, spawn("client", testCase), new Listener());

    assertThat(printed).containsExactly("ok");
    assertWhole(summary);
  }

  @ParameterizedTest
  @MethodSource("casesAndHosts")
  void attached(String testCase, HostChoice host) throws IOException {
    try (WaitingClient client = new WaitingClient(commandLine("client", testCase))) {
      RecordingSummary summary = run(host, new Target.Attach(client.pid()), client);

      assertThat(client.nextLine()).isEqualTo("ok");
      assertWhole(summary);
    }
  }

  @Test
  void aReceiveThatFillsSixBytesAndThenFailsIsOneRecordOfSix() throws IOException {
    Instant before = Instant.now();
    RecordingSummary summary = run(HostChoice.JNA, spawn("client", "errors"), new Listener());

    List<JsonNode> lines = lines("capture.jsonl");
    assertThat(lines)
        .extracting(line -> line.get("hex").asText())
        .containsExactly("736978736978", "8c96878c9687");
    JsonNode reply = lines.get(1);
    assertThat(reply.get("frame").asInt()).isEqualTo(2);
    assertThat(reply.get("pid").asInt()).isEqualTo(summary.pid());
    assertThat(reply.get("server_port").asText()).isEqualTo(server.ports().get(0));
    assertThat(reply.get("conn").asText()).matches("127\\.0\\.0\\.1:\\d+/sock\\d+");
    assertThat(Instant.EPOCH.plus(reply.get("time").asLong(), ChronoUnit.MICROS))
        .isBetween(before, Instant.now());
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(folder.resolve("capture.jsonl"))))
        .isEqualTo("rw-------");
  }

  @Test
  void noReplyPrecedesItsRequest() throws IOException {
    assertWhole(run(HostChoice.JNA, spawn("client", "duplex"), new Listener()));

    int unanswered = 0;
    for (Moved payload : captured()) {
      unanswered += payload.fromServer() ? -1 : 1;
      assertThat(unanswered).isNotNegative();
    }
    assertThat(lines("capture.jsonl"))
        .extracting(line -> line.get("time").asLong())
        .hasSize(400)
        .isSorted();
  }

  @Test
  void eachConversationHasOneNameWhateverItsHandles() throws IOException {
    run(HostChoice.JNA, spawn("client", "reuse"), new Listener());

    List<String> names =
        lines("capture.jsonl").stream().map(line -> line.get("conn").asText()).toList();
    assertThat(names.stream().distinct()).hasSize(4).noneMatch(name -> name.contains("sock900"));
  }

  @Test
  void aDatagramThatDidNotFitIsMarkedAndDiscardedBytesAreCounted() throws IOException {
    RecordingSummary summary = run(HostChoice.JNA, spawn("client", "truncated"), new Listener());

    assertThat(receivedAndMark()).containsExactly(tuple("8b9090df", true), tuple("8b9090", true));
    assertThat(summary.losses()).containsExactly(entry(Loss.DISCARDED, 1L));
  }

  @Test
  void thePortFilterKeepsOnlyItsPorts() throws IOException {
    record(spawn("client", "peek"), new AgentScript(Set.of(server.tcpPort()), List.of()));

    assertThat(Moved.flows(captured()))
        .hasSize(2)
        .isEqualTo(
            Moved.flows(
                server.log().stream().filter(each -> each.protocol().equals("tcp")).toList()));
  }

  /** This tests the script's reading of Winsock's arguments, and not Windows. */
  @Test
  void winsockLayoutsAreReadAndNestedCallsRecordedOnce() throws IOException {
    RecordingSummary summary =
        run(HostChoice.JNA, spawn("windows-client", "layouts"), new Listener());

    assertThat(printed).containsExactly("ok");
    assertWhole(summary);
  }

  @Test
  void winsockTruncationIsMarkedAndOverlappedReceivesAreCounted() throws IOException {
    RecordingSummary summary = run(HostChoice.JNA, spawn("windows-client", "gaps"), new Listener());

    assertThat(printed).containsExactly("ok");
    assertThat(receivedAndMark()).containsExactly(tuple("9e9d", true), tuple("9e9d9c", true));
    assertThat(summary.problems()).singleElement().asString().startsWith("1 overlapped receives");
  }

  private List<Tuple> receivedAndMark() throws IOException {
    return lines("capture.jsonl").stream()
        .filter(line -> line.get("from_server").asBoolean())
        .map(line -> tuple(line.get("hex").asText(), line.path("truncated").asBoolean()))
        .toList();
  }

  private RecordingSummary run(HostChoice host, Target target, RecordingListener watcher)
      throws IOException {
    return Recording.run(HOSTS.computeIfAbsent(host, Studio::open), plan(target, SOCKETS), watcher);
  }

  private void assertWhole(RecordingSummary summary) throws IOException {
    assertThat(summary.problems()).isEmpty();
    assertThat(summary.doubts()).isEmpty();
    assertCaptureEqualsServersLog();
  }
}
