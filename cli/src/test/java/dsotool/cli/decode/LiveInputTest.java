package dsotool.cli.decode;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Standard input, and files that still grow. */
class LiveInputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"a.jsonl", "a.jsonl.gz", "a.pcapng", "a.pcapng.gz"})
  void aPipeIsListedAsAFileIsBeforeItEnds(String name) throws IOException {
    Path file = folder.resolve(name);
    Run.of("convert", TestCaptures.pc(), file, "--json").json();
    String whole = Run.of("decode", file).out();

    try (Launched decode = new Launched(folder, "decode", "-")) {
      Files.copy(file, decode.input());
      decode.input().flush();
      decode.await(() -> decode.out().equals(whole));

      assertThat(decode.stop()).isZero();
      assertThat(decode.err()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.jsonl", "a.pcapng"})
  void aGrowingFileIsFollowedThroughAHalfWrittenRecord(String name) throws IOException {
    Path file = folder.resolve(name);
    Run.of("convert", TestCaptures.pc(), file, "--json").json();
    byte[] bytes = Files.readAllBytes(file);
    int cut = bytes.length / 2 | 1;
    Path growing = Files.write(folder.resolve("growing"), Arrays.copyOf(bytes, cut));
    Run half = Run.of("decode", growing);
    assertThat(half.err()).isNotEmpty();
    String whole = Run.of("decode", file).out();

    try (Launched decode = new Launched(folder, "decode", growing, "--follow")) {
      decode.await(() -> decode.out().equals(half.out()));
      Files.write(growing, Arrays.copyOfRange(bytes, cut, bytes.length), StandardOpenOption.APPEND);
      decode.await(() -> decode.out().equals(whole));

      assertThat(decode.stop()).isZero();
      assertThat(decode.err()).isEmpty();
    }
  }

  @Test
  void aFollowedFileThatShrinksIsAnError() throws IOException {
    Path file = TestCaptures.write(folder, TestCaptures.login());
    String whole = Run.of("decode", file).out();
    try (Launched decode = new Launched(folder, "decode", file, "--follow")) {
      decode.await(() -> decode.out().equals(whole));
      Files.write(file, new byte[0]);

      assertThat(decode.exitStatus()).isEqualTo(2);
      assertThat(decode.err()).contains("got shorter");
    }
  }

  @Test
  void everyReaderTakesStandardInputAndLeavesNoCopy() throws IOException {
    Path pc = TestCaptures.pc();
    Path clean = folder.resolve("clean.jsonl");

    assertThat(piped(pc, "report", "-", "--json")).isEqualTo(Run.of("report", pc, "--json").out());
    assertThat(piped(pc, "find", "-", "--text", "Bot1"))
        .isEqualTo(Run.of("find", pc, "--text", "Bot1").out());
    assertThat(piped(pc, "diff", pc, "-")).isEqualTo(Run.of("diff", pc, pc).out());
    piped(pc, "convert", "-", clean, "--redact");
    assertThat(Decoded.of(clean).outline()).isEqualTo(Decoded.of(pc).outline());
    assertThat(folder).isDirectoryNotContaining("glob:**/dso-tool*");
  }

  @Test
  void whatCannotBeReadThatWayIsRefused() {
    Run.of("diff", "-", "-").isRefusedWith("only once");
    Run.of("decode", "-", "-").isRefusedWith("only once");
    Run.of("decode", TestCaptures.pc(), TestCaptures.ps2(), "--follow").isRefusedWith("one file");
    Run.of("decode", folder.resolve("missing"), "--follow").isRefusedWith("no such file");
  }

  private String piped(Path input, Object... args) throws IOException {
    try (Launched tool = new Launched(folder, args)) {
      try (OutputStream in = tool.input()) {
        Files.copy(input, in);
      }
      assertThat(tool.exitStatus()).as(tool.err()).isZero();
      return tool.out();
    }
  }
}
