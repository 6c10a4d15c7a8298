package dsotool.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.net.real.RealNetwork;
import dsotool.testing.ClientFixtures;
import dsotool.testing.Judges;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Windows zip under Wine, unpacked into a folder with spaces and accents. */
class WindowsZipTest {
  private static final String[] FREE_PORTS = {
    "--login-port=0", "--character-port=0", "--map-port=0", "--chat-port=0"
  };

  @TempDir static Path scratch;
  private static Wine wine;
  private static Path home;

  @BeforeAll
  static void unpack() throws IOException {
    Judges.program("x86_64-w64-mingw32-gcc");
    wine = new Wine(scratch.resolve("prefix"));
    home = Archives.unpack("windows-x64.zip", wine.driveC().resolve("Jeux de José (é)"));
  }

  @AfterAll
  static void stopWine() throws IOException {
    if (wine != null) {
      wine.close();
    }
  }

  @Test
  void playImportsTheCacheAndTheClientShakesHands() throws IOException {
    Path user =
        Path.of(
            wine.driveC().resolve("users").resolve(System.getProperty("user.name"))
                + "/AppData/Local");
    tool("db", "sample", wine.windowsPath(scratch.resolve("sample"))).ok();
    ClientFixtures.make(
        user.resolve("Temp/DSOClient"),
        "cache_of('%s', Path('%s').read_bytes())"
            .formatted(scratch.resolve("sample"), compile("stand-in-client")));

    assertThat(launch("play.cmd", Map.of(), FREE_PORTS).finish().ok())
        .contains("Revision release261_222", "Saving");

    assertThat(user.resolve("dso-tool/client-1001.log")).content().contains("has shaken hands");
  }

  @Test
  void captureRecordsEveryWinsockCall() throws IOException {
    Path python = Judges.installed("windows-python");
    String program = wine.windowsPath(compile("winsock-calls"));

    launch(
            "dso-tool.cmd",
            Map.of(
                "WINEPATH",
                wine.windowsPath(python) + ";" + wine.windowsPath(python.resolve("Library/bin"))),
            "capture",
            "--spawn",
            program,
            "-o",
            "calls.jsonl")
        .finish()
        .ok();

    List<String> moved = new ArrayList<>();
    for (String line : Files.readAllLines(home.resolve("calls.jsonl"))) {
      JsonNode record = new ObjectMapper().readTree(line);
      moved.add(
          (record.path("from_server").asBoolean() ? "<" : ">")
              + new String(HexFormat.of().parseHex(record.path("hex").asText()), UTF_8));
    }
    assertThat(String.join(" ", moved))
        .isEqualTo(
            ">sendto <sendto >WSASendTo <WSASendTo >overlapped <over >send <send >WSASend"
                + " <WSASend");
    assertIsPrivate(home.resolve("calls.jsonl"));
  }

  @Test
  void adminAndBackupReachAServerWhoseDataIsOnAShare() throws IOException {
    Path share = Files.createDirectory(scratch.resolve("share"));
    wine.share(share);
    String data = "\\\\localhost\\share\\store";
    Wine.Running server =
        launch("dso-tool.cmd", Map.of(), "serve", "--tier=lobby", "--lobby-port=0", "--data", data);
    try (RealNetwork clock = new RealNetwork()) {
      clock.runUntil(
          () ->
              server.lines().stream().anyMatch(line -> line.startsWith("ready"))
                  || !server.process().isAlive(),
          Duration.ofMinutes(2));
    }

    assertThat(tool("admin", "status", "--data", data).ok()).contains("tier lobby on 127.0.0.1");
    // Neither letter is in the system's code page.
    tool("store", "backup", "Łódź ж.db", "--data", data).ok();

    assertThat(
            Judges.run(
                Judges.program("python3"),
                "-c",
                "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1]).execute('PRAGMA"
                    + " integrity_check'))",
                home.resolve("Łódź ж.db").toString()))
        .contains("ok");
    assertIsPrivate(home.resolve("Łódź ж.db"));
    assertIsPrivate(share.resolve("store/dso-tool.db"));
    assertIsPrivate(share.resolve("store/dso-tool.db-wal"));
    assertThat(tool("decode", "a b<c.jsonl").output()).contains("cannot be a path");
  }

  @Test
  void withoutItsOwnJavaTheLauncherSaysWhatIsWrong() throws IOException {
    Path plain = Archives.unpack("0.zip", wine.driveC().resolve("plain"));
    String launcher = wine.windowsPath(plain.resolve("dso-tool.cmd"));

    assertThat(launch(launcher, Map.of(), "--version").finish().output())
        .startsWith("dso-tool: Java was not found");
    assertThat(launch(launcher, Map.of("JAVA_HOME", "C:\\gone"), "--version").finish().output())
        .startsWith("dso-tool: JAVA_HOME is");
    assertThat(
            launch(
                    launcher,
                    Map.of("JAVA_HOME", '"' + wine.windowsPath(home.resolve("runtime")) + '"'),
                    "--version")
                .finish()
                .ok())
        .startsWith("dso-tool 0");
  }

  /**
   * Wine keeps a file's access list as its Unix mode, where the user's entry covers the group too.
   */
  private static void assertIsPrivate(Path file) throws IOException {
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .as("%s", file)
        .endsWith("---");
  }

  private static Wine.Result tool(String... words) throws IOException {
    return launch("dso-tool.cmd", Map.of(), words).finish();
  }

  private static Wine.Running launch(
      String launcher, Map<String, String> variables, String... words) throws IOException {
    return wine.start(
        home,
        variables,
        Stream.concat(Stream.of("cmd", "/c", launcher), Stream.of(words)).toArray(String[]::new));
  }

  private static Path compile(String name) {
    Path program = scratch.resolve(name + ".exe");
    Path source =
        Project.root()
            .resolve("distribution/src/test/resources/dsotool/distribution/" + name + ".c");
    Judges.run(
        "x86_64-w64-mingw32-gcc",
        "-Wall",
        "-Werror",
        "-o",
        program.toString(),
        source.toString(),
        "-lws2_32");
    return program;
  }
}
