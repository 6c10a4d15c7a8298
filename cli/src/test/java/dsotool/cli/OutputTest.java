package dsotool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.testing.TestCaptures;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Full disks, signals, pipes and terminals that nobody reads. */
class OutputTest {
  private static final File FULL = new File("/dev/full");
  @TempDir Path scratch;

  @Test
  void lostOutputIsAFailure() {
    try (Launched decode =
        new Launched(
            scratch, process -> process.redirectOutput(FULL), "decode", TestCaptures.pc())) {
      assertThat(decode.exitStatus()).isOne();
      assertThat(decode.err()).contains("standard output").hasLineCount(1);
    }
  }

  @Test
  void aCaptureOnAFullDiskIsAFailureThatNamesIt() {
    try (Launched server =
        Launched.serve(
            scratch, scratch, Tier.of(Game.PS2), "--capture", FULL, "--password-cost", 4)) {
      Run.of(
              "bot",
              "ps2",
              "--server",
              server.address(Tier.DIRECTORY),
              "--data",
              scratch,
              "--rooms",
              1,
              "--seconds",
              0.1,
              "--json")
          .json();
      assertThat(server.stop()).isOne();
      assertThat(server.err()).contains(FULL.toString());
    }
  }

  @Test
  void anInterruptedConversionLeavesNoFile() throws IOException {
    Path folder = Files.createDirectory(scratch.resolve("results"));
    try (Launched convert =
        new Launched(scratch, "convert", "/dev/stdin", folder.resolve("out.jsonl"))) {
      Files.copy(
          TestCaptures.write(scratch, TestCaptures.read(TestCaptures.pc())), convert.input());
      convert.await(
          () -> Stream.of(folder.toFile().listFiles()).anyMatch(file -> file.length() > 0));
      assertThat(folder.resolve("out.jsonl")).doesNotExist();
      convert.signal();
      assertThat(convert.exitStatus()).isNotZero();
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aLogThatNobodyReadsStopsNoTier() throws IOException {
    // A pipe that is full already, as a console is while text is selected in it.
    Consumer<ProcessBuilder> blocked =
        process -> {
          process.redirectError(ProcessBuilder.Redirect.PIPE);
          process
              .command()
              .addAll(0, List.of("sh", "-c", "head -c 65536 /dev/zero >&2; exec \"$@\"", "sh"));
        };
    try (Launched server =
        new Launched(
            scratch,
            blocked,
            "serve",
            "--data",
            scratch,
            "--tier",
            "ps2",
            "--directory-port",
            0,
            "--lobby-port",
            0,
            "--buddy-port",
            0,
            "--password-cost",
            4)) {
      server.await(() -> server.out().contains("ready"));
      assertThat(
              Run.of(
                      "bot",
                      "ps2",
                      "--server",
                      server.address(Tier.DIRECTORY),
                      "--data",
                      scratch,
                      "--json")
                  .json()
                  .path("ok")
                  .asBoolean())
          .isTrue();
      assertThat(server.stop()).isZero();
    }
  }

  @Test
  void aTemporaryFolderThatCannotHoldALibraryIsNamed() {
    try (Launched add =
        new Launched(
            scratch,
            process -> process.command().add(4, "-Djava.io.tmpdir=/dev/null/tmp"),
            "account",
            "add",
            "ann",
            "--data",
            scratch)) {
      assertThat(add.exitStatus()).isNotZero();
      assertThat(add.err().lines())
          .hasSizeLessThan(3)
          .last()
          .asString()
          .contains("/dev/null/tmp", "noexec");
    }
  }

  @Test
  void outputIsTheSameInEveryLocale() {
    for (String language : List.of("ar", "tr")) {
      try (Launched report =
          new Launched(
              scratch,
              process ->
                  process
                      .command()
                      .addAll(
                          1,
                          List.of(
                              "-Duser.language=" + language,
                              "-Duser.country=EG",
                              "-Dfile.encoding=US-ASCII")),
              "report",
              TestCaptures.pc())) {
        assertThat(report.exitStatus()).isZero();
        assertThat(report.out()).isEqualTo(Run.of("report", TestCaptures.pc()).out());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "decode /dev/zero",
        "ids /dev/zero",
        "db check --db /dev/zero",
        "serve --config /dev/zero",
        "decode --hex 88 --commands /dev/zero",
        "capture --spawn --cmd-file /dev/zero --show-args"
      })
  void anEndlessInputIsRefused(String line) {
    Run.of((Object[]) line.split(" ", -1)).isRefusedWith("/dev/zero");
  }

  @Test
  void bytesThatTheUserTypedAreShown() {
    assertThat(
            Run.of(
                    "decode",
                    "--hex",
                    "8a0102030405060708",
                    "--layer",
                    "message",
                    "--from",
                    "server")
                .out())
        .contains("0102030405060708");
  }
}
