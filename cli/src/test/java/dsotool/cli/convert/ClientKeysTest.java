package dsotool.cli.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The keys that only a recording from inside the client has. */
class ClientKeysTest {
  private static final String ALL = "\"local_port\":5000,\"pid\":44,\"truncated\":true";

  @TempDir Path folder;

  @Test
  void aCopyIsTheSameToTheLetter() throws IOException {
    Path capture = capture(ALL, "\"local_port\":0,\"pid\":45");

    assertThat(converted(capture)).hasSameTextualContentAs(capture);
  }

  @Test
  void eachIsKeptWithoutTheOthers() throws IOException {
    Path copy = converted(capture("\"pid\":44", "\"local_port\":5000", "\"truncated\":1"));

    assertThat(TestCaptures.read(copy))
        .map(Payload::origin)
        .containsExactly(
            new Payload.Origin(44, 0, false),
            new Payload.Origin(0, 5000, false),
            new Payload.Origin(0, 0, true));
  }

  @Test
  void redactionDropsThem() throws IOException {
    assertThat(Files.readString(converted(capture(ALL), "--redact")))
        .contains("hex")
        .doesNotContain("local_port", "pid", "truncated");
  }

  /** A RakNet ping for each set of keys. */
  private Path capture(String... keys) throws IOException {
    String line =
        """
        {"v":1,"frame":%d,"time":7,"proto":"udp","conn":"10.0.0.2:5000","server_port":2190,\
        "from_server":false,%s,"hex":"84000000000048000000000000000001"}
        """;
    return Files.writeString(
        folder.resolve("capture.jsonl"),
        IntStream.range(0, keys.length)
            .mapToObj(i -> line.formatted(i + 1, keys[i]))
            .collect(Collectors.joining()));
  }

  private Path converted(Path capture, String... flags) {
    Path out = folder.resolve("out.jsonl");
    Run.of(Stream.concat(Stream.of("convert", capture, out, "--json"), Stream.of(flags)).toArray())
        .json();
    return out;
  }
}
