package dsotool.instrument.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.frida.HostChoice;
import dsotool.instrument.frida.Python;
import dsotool.instrument.frida.PythonFinder;
import dsotool.testing.Judges;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The real frida wheel, the compiled test clients, and a server for them to talk to. */
abstract class Studio {
  static final AgentScript SOCKETS = new AgentScript(Set.of(), List.of());
  static final Path BUILT = Project.root().resolve("instrument/target/test-clients");
  static Python python;

  private static final Duration PATIENCE = Duration.ofSeconds(30);

  final List<String> printed = new ArrayList<>();
  @TempDir Path folder;
  LoggingServer server;

  /** Keeps what a spawned client prints. */
  class Listener implements RecordingListener {
    @Override
    public void clientOutput(String line) {
      printed.add(line);
    }
  }

  @BeforeAll
  static void prepare() throws IOException {
    if (python == null) {
      Files.createDirectories(BUILT);
      compile("client.c", "client");
      compile("windows-client.c", "windows-client");
      compile("ws2_32.c", "WS2_32.dll", "-shared");
      compile("wsock32.c", "wsock32.dll", "-shared");
      python = PythonFinder.find(Judges.installed("venv"));
    }
  }

  @BeforeEach
  void startServer() throws IOException {
    server = new LoggingServer();
  }

  @AfterEach
  void stopServer() throws IOException {
    server.close();
  }

  static Frida open(HostChoice host) {
    return Frida.open(python, host, null, note -> fail(note));
  }

  static String source(String name) {
    return Project.root()
        .resolve("instrument/src/test/resources/dsotool/instrument/record/" + name)
        .toString();
  }

  List<String> commandLine(String program, String testCase) {
    return Stream.of(List.of(BUILT.resolve(program).toString(), testCase), server.ports())
        .flatMap(List::stream)
        .toList();
  }

  Target spawn(String program, String testCase) {
    return new Target.Spawn(commandLine(program, testCase), BUILT.toString());
  }

  Recording.Plan plan(Target target, AgentScript script) {
    return new Recording.Plan(target, script, true, folder.resolve("capture.jsonl"));
  }

  RecordingSummary record(Target target, AgentScript script) throws IOException {
    return record(plan(target, script), new Listener());
  }

  RecordingSummary record(Recording.Plan plan, RecordingListener watcher) throws IOException {
    try (Frida frida = open(HostChoice.JNA)) {
      return Recording.run(frida, plan, watcher);
    }
  }

  List<JsonNode> lines(String file) throws IOException {
    return new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(folder.resolve(file).toFile())
        .readAll();
  }

  List<Moved> captured() throws IOException {
    return lines("capture.jsonl").stream().map(Moved::of).toList();
  }

  /** The server may still be reading a client's last bytes. */
  void assertCaptureEqualsServersLog() throws IOException {
    var captured = Moved.flows(captured());
    waitFor(() -> captured.equals(Moved.flows(server.log())));
    assertThat(captured).isNotEmpty().isEqualTo(Moved.flows(server.log()));
  }

  static boolean waitFor(BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean() && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(10_000_000);
    }
    return condition.getAsBoolean();
  }

  private static void compile(String source, String output, String... flags) {
    List<String> command =
        new ArrayList<>(
            List.of(Judges.program("gcc"), "-w", "-fPIC", "-pie", "-pthread", source(source)));
    command.addAll(List.of(flags));
    command.addAll(List.of("-ldl", "-o", BUILT.resolve(output).toString()));
    Judges.run(command.toArray(String[]::new));
  }
}
