package dsotool.cli.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dsotool.cli.Run;
import dsotool.ids.pc.testing.ClientOptions;
import dsotool.ids.pc.testing.DecoderClient;
import dsotool.ids.pc.testing.FixtureCommand;
import dsotool.ids.pc.testing.Runner;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Judges;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real Frida on a program that runs a fixture's own decoders. */
class TraceTest {
  private static final int HEADER_BITS = 24;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"0, -O1", "2, -O2", "4, -Os"})
  void everyReadIsTracedAndNothingElseChanges(int seed, String optimisation) throws IOException {
    DecoderClient client = DecoderClient.of(ClientOptions.of(seed, optimisation).withRegular(12));
    List<Bits> whole =
        sent(client).stream().flatMap(each -> client.messages(each, 5).stream()).toList();
    List<Bits> cut =
        whole.stream().filter(each -> each.length() > HEADER_BITS).map(TraceTest::cut).toList();
    List<Bits> all = Stream.concat(whole.stream(), cut.stream()).toList();

    Run run = spawn(client, all, "--trace", "--json");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(Runner.verdicts(printed(run))).isEqualTo(client.accepts(all));
    List<JsonNode> traces = traces();
    assertThat(run.json().path("traces").asInt()).isEqualTo(traces.size());
    // The base class's Decode is too short to hook, and PlayerReady inherits it.
    assertThat(run.json().path("untracedFunctions").asInt()).isEqualTo(1);
    int next = 0;
    for (Bits message : whole) {
      int bits = HEADER_BITS;
      while (bits < message.length() || traces.get(next).path("widths").isEmpty()) {
        JsonNode trace = traces.get(next++);
        assertThat(trace.path("accepted").asBoolean()).isTrue();
        assertThat(trace.has("failed_read")).isFalse();
        bits += trace.path("widths").valueStream().mapToInt(JsonNode::asInt).sum();
      }
      assertThat(bits).as(message.toHex()).isEqualTo(message.length());
    }
    assertThat(traces.stream().filter(trace -> !trace.path("accepted").asBoolean()))
        .hasSameSizeAs(cut)
        .allMatch(trace -> trace.has("failed_read"));

    Path layouts = folder.resolve("true.layouts");
    Files.write(
        layouts,
        client.commands().stream()
            .filter(each -> each.kind() == FixtureCommand.Kind.REGULAR)
            .map(FixtureCommand::layout)
            .toList());
    JsonNode report = Run.of("report", capture(), "--layouts", layouts, "--json").json();
    assertThat(report.path("findings").findValuesAsText("kind")).containsOnly("client-refused");
    assertThat(total(report, "refused")).isEqualTo(cut.size());
    assertThat(total(report, "agree")).isEqualTo(total(report, "traced"));
  }

  @Test
  void messagesThatDifferOnlyInTheirValuesLeaveTheSameTrace() throws IOException {
    spawn(client(), List.of(switchMap("7365637265"), switchMap("6f74686572")), "--trace");

    List<JsonNode> traces = traces();
    traces.forEach(trace -> ((ObjectNode) trace).remove("time"));
    assertThat(traces).hasSize(2).containsOnly(traces.get(0));
    assertThat(traces.get(0).path("widths").toString()).isEqualTo("[16,40,1]");
  }

  @Test
  void aReportNamesTheFieldAndALayoutThatIsWrong() throws IOException {
    spawn(client(), List.of(cut(switchMap("7365637265"))), "--trace");
    Path wrong =
        Files.writeString(
            folder.resolve("wrong.layouts"), "command SwitchMap server = target:str port:u16");

    assertThat(Run.of("report", capture()).out())
        .contains(
            "The client refused SwitchMap: read 3 of its body asks for 1 bit",
            "Our layout has toCharacterSelection there.")
        .doesNotContain("otherwise");
    assertThat(Run.of("report", capture(), "--layouts", wrong).out())
        .contains("reads SwitchMap otherwise", "our layout has port there");
    assertThat(Run.of("report", capture(), "--html", folder.resolve("page.html")).status())
        .isZero();
    Run.of("decode", capture()).isRefusedWith("holds a trace", "report");
  }

  @Test
  void aRunningClientIsFoundByItsMappedFile() throws Exception {
    // Under a shell, since the JVM would take the ptrace stops of a child of its own from Frida.
    Process process =
        new ProcessBuilder(
                "sh",
                "-c",
                "\"$@\"; exit",
                "sh",
                Runner.program().toString(),
                client().executable().toString())
            .start();
    try (BufferedReader out = process.inputReader(UTF_8);
        Writer in = process.outputWriter(UTF_8)) {
      exchange(in, out);
      long pid = process.children().findFirst().orElseThrow().pid();
      CompletableFuture<Run> run =
          CompletableFuture.supplyAsync(() -> run("--attach", pid, "--trace"));
      while (!run.isDone() && !(Files.exists(capture()) && Files.size(capture()) > 0)) {
        exchange(in, out);
        Thread.sleep(20);
      }
      process.getOutputStream().close();

      assertThat(run.get().status()).as(run.get().err()).isZero();
      assertThat(traces())
          .isNotEmpty()
          .allMatch(trace -> trace.path("command").asText().equals("SwitchMapCommand"));
    } finally {
      process.children().forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Test
  void anotherBuildOrAnotherFileIsNotHooked() throws IOException {
    Path other = DecoderClient.of(ClientOptions.of(2, "-O2").withRegular(12)).executable();
    Path renamed = Files.copy(client().executable(), folder.resolve("renamed.exe"));
    List<Bits> messages = List.of(switchMap("7365637265"));

    Run ofOtherBuild = spawn(client(), messages, "--trace=" + other);
    Run ofOtherFile = spawn(client(), messages, "--trace=" + renamed);

    assertThat(ofOtherBuild.err()).contains("is another build", "client: ACCEPTED");
    assertThat(ofOtherFile.err()).contains("no 64-bit process loaded renamed.exe");
    assertThat(List.of(ofOtherBuild.status(), ofOtherFile.status())).containsOnly(1);
    run("--trace", "--spawn", "sh").isRefusedWith("--trace=EXE");
    run("--trace", "--socket-only", "--spawn", "sh").isRefusedWith("rules out --trace");
  }

  private static DecoderClient client() {
    return DecoderClient.of(ClientOptions.of(0, "-O1").withRegular(12));
  }

  private static List<FixtureCommand> sent(DecoderClient client) {
    return client.commands().stream().filter(each -> each.sender() == Side.SERVER).toList();
  }

  /** With a text of five bytes. */
  private static Bits switchMap(String hex) {
    return Bits.of(Bits.ofHex("8470000500" + hex + "80").toByteArray(), 81);
  }

  private static Bits cut(Bits message) {
    return Bits.of(message.toByteArray(), message.length() - 1);
  }

  private static void exchange(Writer in, BufferedReader out) throws IOException {
    in.write(Runner.input(List.of(switchMap("7365637265"))));
    in.flush();
    assertThat(out.readLine()).startsWith("ACCEPTED");
  }

  private static String printed(Run run) {
    return String.join(
        "\n",
        run.err()
            .lines()
            .filter(line -> line.startsWith("client: "))
            .map(line -> line.substring("client: ".length()))
            .toList());
  }

  private static int total(JsonNode report, String column) {
    return report.path("traces").findValues(column).stream().mapToInt(JsonNode::asInt).sum();
  }

  private Run spawn(DecoderClient client, List<Bits> messages, Object... flags) throws IOException {
    Path input = Files.writeString(folder.resolve("input.txt"), Runner.input(messages));
    List<Object> words = new ArrayList<>(List.of(flags));
    words.addAll(List.of("--spawn", Runner.program(), "--", client.executable(), input));
    return run(words.toArray());
  }

  private Run run(Object... flags) {
    return Run.of(
        Stream.concat(
                Stream.of("capture", "--python", Judges.installed("venv"), "-o", capture()),
                Stream.of(flags))
            .toArray());
  }

  private Path capture() {
    return folder.resolve("out.jsonl");
  }

  private List<JsonNode> traces() throws IOException {
    return new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(capture().toFile())
        .readAll();
  }
}
