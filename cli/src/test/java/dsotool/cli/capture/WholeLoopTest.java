package dsotool.cli.capture;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.cli.DsoTool;
import dsotool.cli.Launched;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bot in a process of its own plays against the server, and both ends record. */
class WholeLoopTest {
  private static final String SESSION = "11111111-2222-3333-4444-555555555555";

  @TempDir Path folder;

  @Test
  void theClientsCaptureHoldsWhatTheServersHolds() throws IOException {
    try (Launched server = serve();
        Launched capture = captureBot(server, 0)) {
      assertThat(capture.exitStatus()).as(capture.err()).isZero();
      assertThat(capture.err()).contains("client: 1 of 1 bots played");
      assertThat(capture.out()).contains("Hello", "Wrote ");
      assertThat(capture.out() + capture.err()).doesNotContain(SESSION);
      assertThat(server.stop()).isZero();
    }

    Map<String, List<String>> inside = flows("client.jsonl");
    Map<String, List<String>> outside = flows("server.jsonl");
    assertThat(inside).hasSizeGreaterThanOrEqualTo(6).containsOnlyKeys(outside.keySet());
    inside.forEach(
        (flow, payloads) -> {
          if (flow.endsWith("from_server=false")) {
            assertThat(payloads).as(flow).isEqualTo(outside.get(flow));
          } else {
            // The server may still be sending when the client closes its socket.
            assertThat(outside.get(flow)).as(flow).startsWith(payloads.toArray(String[]::new));
          }
        });
  }

  @Test
  void aSignalFlushesAndLeavesTheClientRunning() throws IOException {
    try (Launched server = serve();
        Launched capture = captureBot(server, 60)) {
      capture.await(() -> capture.out().contains("Hello"));
      Matcher pid = Pattern.compile("Recording process (\\d+)").matcher(capture.err());
      assertThat(pid.find()).isTrue();
      ProcessHandle bot = ProcessHandle.of(Long.parseLong(pid.group(1))).orElseThrow();
      try {
        assertThat(capture.stop()).as(capture.err()).isZero();
        assertThat(capture.err())
            .contains(bot.pid() + " is still running")
            .doesNotContain("missing");
        assertThat(flows("client.jsonl")).isNotEmpty();
        long recorded = folder.resolve("server.jsonl").toFile().length();
        server.await(() -> folder.resolve("server.jsonl").toFile().length() > recorded + 5000);
        assertThat(bot.isAlive()).isTrue();
      } finally {
        bot.destroyForcibly();
      }
    }
  }

  private Launched serve() {
    return Launched.serve(
        folder,
        folder.resolve("data"),
        Tier.of(Game.PC),
        "--capture",
        folder.resolve("server.jsonl"));
  }

  private Launched captureBot(Launched server, int seconds) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return new Launched(
        folder,
        Stream.of(
                List.of("capture", "-v", "--live", "--python", Judges.installed("venv")),
                List.of("-o", folder.resolve("client.jsonl"), "--spawn", java, "--"),
                List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + folder),
                List.of("-cp", System.getProperty("java.class.path"), DsoTool.class.getName()),
                List.of("bot", "pc", "--server", server.address(Tier.LOGIN)),
                List.of("--session-id", SESSION, "--seconds", seconds))
            .flatMap(List::stream)
            .toArray());
  }

  /** The payloads of each conversation and direction, in order. */
  private Map<String, List<String>> flows(String file) throws IOException {
    return new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(folder.resolve(file).toFile())
            .readAll()
            .stream()
            .collect(
                groupingBy(
                    WholeLoopTest::flowOf, mapping(line -> line.get("hex").asText(), toList())));
  }

  private static String flowOf(JsonNode line) {
    String clientPort =
        line.path("local_port").asText(line.get("conn").asText().replaceFirst(".*:", ""));
    return clientPort + " " + line.get("server_port") + " from_server=" + line.get("from_server");
  }
}
