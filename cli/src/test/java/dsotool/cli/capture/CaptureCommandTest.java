package dsotool.cli.capture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The client's command line, and the line that each failure gives. */
class CaptureCommandTest {
  private static final String LIVE_SESSION = "11111111-2222-3333-4444-555555555555";
  private static final String LIVE_ARGUMENTS =
      " -ip login.example:2190 -bica chat.example -bicp 7 -accid 987654 -sid "
          + LIVE_SESSION
          + " -fullscreen 1 -w 800";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-8"})
  void aBareSpawnRunsTheCommandFilesProgramAboveItsDlcache(String encoding) throws IOException {
    Path client = client("pwd; echo \"$@\"");
    Path saved = folder.resolve("cmd.txt");
    Files.writeString(
        saved, "\uFEFF\"" + client + "\"" + LIVE_ARGUMENTS + "\r\n", Charset.forName(encoding));

    Run run = capture("--spawn", "--cmd-file", saved);

    assertThat(run.err())
        .contains(
            "client: " + client.getParent().getParent() + "\n",
            "-accid *** -sid *** -w 800",
            "nothing was recorded")
        .doesNotContain(LIVE_SESSION, "987654");
    assertThat(run.status()).isEqualTo(1);
    assertThat(folder.resolve("out.jsonl")).doesNotExist();
  }

  @Test
  void anAccountOrItsProfileReplacesEveryLiveCredentialAndAddress() throws IOException {
    Path data = folder.resolve("data");
    Path profile = folder.resolve("alice.profile");
    assertThat(Run.of("account", "add", "alice", "--data", data).status()).isZero();
    List<String> expected = new ArrayList<>(List.of("-w", "800"));
    Run.of("account", "show", "alice", "--data", data, "--profile", profile, "--json")
        .json()
        .get("arguments")
        .forEach(word -> expected.add(word.asText()));

    assertThat(shown("--account", "alice", "--data", data)).isEqualTo(String.join(" ", expected));
    assertThat(shown("--profile", profile)).isEqualTo(String.join(" ", expected));
    assertThat(shown("--profile", profile, "--login-ip", "127.0.0.2"))
        .endsWith("-ip 127.0.0.2:2190 -bica 127.0.0.2")
        .doesNotContain(LIVE_SESSION, "127.0.0.1");
  }

  @Test
  void aLoginAddressMovesTheChatAddressTooAndGetsNoLiveSessionId() throws IOException {
    assertThat(shown("--login-ip", "127.0.0.2:99"))
        .contains("-ip 127.0.0.2:99 -bica 127.0.0.2 -bicp 2191", "-sid ")
        .doesNotContain("example", LIVE_SESSION);
    assertThat(shown("--login-ip", "127.0.0.2:99", "--keep-credentials")).contains(LIVE_SESSION);
  }

  @Test
  void aCommandLineIsSavedForItsOwnerAlone() throws IOException {
    Path saved = folder.resolve("saved.txt");

    Run run = capture("--spawn", "sh", "--show-args", "-o", saved, "--", "-sid", LIVE_SESSION);

    assertThat(run.out() + run.err()).doesNotContain(LIVE_SESSION);
    assertThat(saved).content().contains("-sid " + LIVE_SESSION);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)))
        .isEqualTo("rw-------");
  }

  @Test
  void aRunningClientsArgumentsAreShown() throws IOException {
    Process client = new ProcessBuilder("sh", "-c", "read line", "two words").start();
    try {
      assertThat(capture("--attach", client.pid(), "--show-args").out())
          .isEqualTo("sh -c \"read line\" \"two words\"\n");
    } finally {
      client.destroyForcibly();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --live                                   | --spawn [EXE] or --attach
          --spawn sh -sid SECRET                   | go after --
          --spawn sh --sid=SECRET                  | no option --sid
          --spawn sh SECRET                        | go after --
          --spawn sh --folow-children              | --follow-children
          --spawn no-such-client -- -sid SECRET    | no program no-such-client
          --spawn sh --cwd /no/such/folder         | not a folder
          --spawn sh --port 70000                  | --port must be
          --spawn sh --seconds -1                  | --seconds must be
          --spawn sh --login-ip a:b                | HOST:PORT
          --spawn sh --hook a+0x1 --socket-only    | rules out
          --attach x --account alice               | without --spawn
          --attach no-such-client                  | no process no-such-client
          """)
  void aMistakeGetsOneLineAndNoValue(String words, String advice) {
    Run run = capture((Object[]) words.split(" ", -1));

    run.isRefusedWith(advice);
    assertThat(run.err()).doesNotContain("SECRET");
  }

  @Test
  void aDamagedProfileIsNotQuoted() throws IOException {
    Path profile = Files.writeString(folder.resolve("a.profile"), "{\"sessionId\": SECRET}");
    Run run = capture("--spawn", "sh", "--profile", profile);

    run.isRefusedWith("is not JSON", "account show");
    assertThat(run.err()).doesNotContain("SECRET");
  }

  @Test
  void aMissingPythonOrFridaIsNamed() {
    Path bare = folder.resolve("venv");
    Run.of("capture", "--spawn", "sh", "--python", bare).isRefusedWith("no Python");

    Judges.run(Judges.program("python3"), "-m", "venv", "--without-pip", bare.toString());
    Run.of("capture", "--spawn", "sh", "--python", bare)
        .isRefusedWith("has no frida", "-m pip install frida");
  }

  @Test
  void aProgramThatMayNotOrCannotRunIsNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("client.exe"), "MZ");
    capture("--spawn", file).isRefusedWith("permission denied", "chmod");

    assertThat(file.toFile().setExecutable(true)).isTrue();
    capture("--spawn", file).isRefusedWith("cannot start", "built for this system");
  }

  private Path client(String script) throws IOException {
    Path file = Files.createDirectories(folder.resolve("Zoé M/dlcache")).resolve("client");
    assertThat(Files.writeString(file, "#!/bin/sh\n" + script).toFile().setExecutable(true))
        .isTrue();
    return file;
  }

  /** The arguments that a client with a live command line would be given. */
  private String shown(Object... flags) throws IOException {
    Path saved = Files.writeString(folder.resolve("cmd.txt"), "sh" + LIVE_ARGUMENTS);
    JsonNode shown =
        capture(
                Stream.concat(
                        Stream.of("--spawn", "--cmd-file", saved, "--show-args", "--json"),
                        Stream.of(flags))
                    .toArray())
            .json();
    return String.join(" ", shown.get("arguments").valueStream().map(JsonNode::asText).toList());
  }

  private Run capture(Object... flags) {
    return Run.of(
        Stream.concat(
                Stream.concat(
                    Stream.of("capture", "--python", Judges.installed("venv")),
                    List.of(flags).contains("--show-args")
                        ? Stream.of()
                        : Stream.of("-o", folder.resolve("out.jsonl"))),
                Stream.of(flags))
            .toArray());
  }
}
