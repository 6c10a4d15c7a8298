package dsotool.cli.convert;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
  @TempDir Path folder;

  @Test
  void anOutputIsPrivateAndIsNeverOverwrittenOrLeftHalfMade() throws IOException {
    Path out = folder.resolve("out.pcapng.gz");
    Run.of("convert", folder.resolve("missing"), out).isRefusedWith("no such file");
    assertThat(out).doesNotExist();

    Run.of("convert", Recordings.pc(), out, "--json").json();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out)))
        .isEqualTo("rw-------");
    Run.of("convert", Recordings.ps2(), out).isRefusedWith("already exists");
    assertThat(Run.of("diff", Recordings.pc(), out, "--all").status()).isZero();
    Run.of("convert", Recordings.pc(), folder.resolve("out.txt")).isRefusedWith(".pcapng");
  }

  @Test
  void whatRedactionLeftOutIsCounted() throws IOException {
    Path capture =
        TestCaptures.write(
            folder,
            TestCaptures.fromServer(
                List.of(TestCaptures.batchOf(new UnknownCommand(0x003A, Bits.ofHex("0102")))), 99));
    JsonNode said =
        Run.of("convert", capture, folder.resolve("clean.jsonl"), "--redact", "--json").json();
    assertThat(said.path("blankedBits").asInt()).isEqualTo(16);
    assertThat(said.fieldNames())
        .toIterable()
        .contains("replacedFields", "droppedPayloads", "droppedBytes");
  }
}
