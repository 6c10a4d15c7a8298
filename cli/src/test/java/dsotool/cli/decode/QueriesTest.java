package dsotool.cli.decode;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.view.LineFormat;
import dsotool.cli.Run;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Several files at once, frames, and searches for bytes. */
class QueriesTest {
  private final Path pc = TestCaptures.pc();
  private final Path ps2 = TestCaptures.ps2();

  @TempDir Path folder;

  @Test
  void eachResultOfSeveralFilesSaysWhichItIsFrom() throws IOException {
    for (List<String> command :
        List.of(List.of("decode"), List.of("find", "--hex", "00"), List.of("report"))) {
      List<JsonNode> wanted = new ArrayList<>();
      for (Path file : List.of(pc, ps2)) {
        for (JsonNode alone : json(command, file)) {
          assertThat(alone.has("file")).isFalse();
          wanted.add(((ObjectNode) alone).put("file", file.toString()));
        }
      }
      assertThat(json(command, pc, ps2)).isEqualTo(wanted);
    }
    List<String> lines = Run.of("decode", pc, ps2).out().lines().toList();
    assertThat(lines.get(0)).startsWith("FILE ").endsWith(LineFormat.HEADING);
    assertThat(lines.get(1)).startsWith(pc + " ");
    assertThat(lines.get(lines.size() - 1)).startsWith(ps2 + " ");
    Run.of("report", pc, ps2, "--html", folder.resolve("a.html")).isRefusedWith("one capture");
  }

  @Test
  void aSecretThatOneFileNamesIsMaskedInAnother() throws IOException {
    Bits session = TestCaptures.sessionOf(0);
    Path copy = unknown(session);

    assertThat(Run.of("decode", copy, "--json").out()).contains(session.toHex());
    assertThat(Run.of("decode", copy, pc, "--json").out())
        .contains("0x7F00")
        .doesNotContain(session.toHex());
  }

  @Test
  void framesAreChosenByNumberAndRange() throws IOException {
    assertThat(json(List.of("decode", "--frame", "1,3-4"), pc))
        .map(each -> each.path("frame").asInt())
        .containsExactly(1, 3, 4);
    Run.of("decode", pc, "--frame", "9-3").isRefusedWith("--frame", "9-3");
    Run.of("decode", pc, "--frame", "x").isRefusedWith("--frame");
  }

  @Test
  void bytesAndSmallNumbersAreFoundAtAnyShift() throws IOException {
    BitWriter body = new BitWriter();
    body.write(Bits.of(new byte[1], 3));
    body.write(Bits.ofHex("c9fe17"));
    Path file = unknown(body.toBits());

    for (List<String> value :
        List.of(List.of("find", "--hex", "C9:fe 0x17"), List.of("find", "--u8", "201"))) {
      assertThat(json(value, file))
          .map(each -> each.path("offset") + " " + each.path("fit").asText())
          .containsExactly("27 undecoded");
    }
    assertThat(json(List.of("find", "--hex", "85007f"), file).get(0).path("fit").asText())
        .isEqualTo("across");
    assertThat(json(List.of("find", "--hex", "40646972"), ps2).get(0).path("name").asText())
        .isEqualTo("@dir");
    Run.of("find", file, "--hex", "abc").isRefusedWith("two hex digits");
    Run.of("find", file, "--u8", "256").isRefusedWith("8 bits");
  }

  @Test
  void livePrintingTakesTheSameFilters() throws IOException {
    FilterOptions options =
        CommandLine.populateCommand(new FilterOptions(), "--command", "Hit", "--frame", "1-900");
    List<String> lines = new ArrayList<>(List.of(LineFormat.HEADING));
    try (LivePrinter printer =
        new LivePrinter(lines::add, BuildChoice.BY_HELLO, options.filter(), false)) {
      TestCaptures.read(pc).forEach(printer);
    }

    assertThat(lines)
        .isEqualTo(
            Run.of("decode", pc, "--command", "Hit", "--frame", "1-900").out().lines().toList());
    Run.of("capture", "--attach", "x", "--command", "Hit").isRefusedWith("without --live");
  }

  private Path unknown(Bits body) throws IOException {
    return TestCaptures.write(
        folder,
        TestCaptures.fromServer(
            List.of(TestCaptures.batchOf(new UnknownCommand(0x7F00, body))), 99));
  }

  private static List<JsonNode> json(List<String> command, Path... files) throws IOException {
    List<Object> args = new ArrayList<>(command);
    Collections.addAll(args, (Object[]) files);
    args.add("--json");
    if (command.contains("find")) {
      args.add("--limit=0");
    }
    Run run = Run.of(args.toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return Recordings.lines(run);
  }
}
