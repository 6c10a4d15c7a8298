package dsotool.cli.convert;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.find.SearchValue;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.cli.Run;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeepTest {
  private static final Bits STUDIED = Bits.ofHex("c0ffee1234");
  private static final Bits OTHER = Bits.ofHex("deadbeef99");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void aKeptCommandLosesOnlyWhatIsKnownToBePersonal(int shift) throws IOException {
    Hello hello =
        Decoded.of(TestCaptures.pc()).parts().stream()
            .map(Part::value)
            .filter(Hello.class::isInstance)
            .map(Hello.class::cast)
            .findFirst()
            .orElseThrow();
    int account = hello.accountId().orElseThrow();
    List<Bits> personal =
        List.of(
            hello.session().orElseThrow().toBits(),
            Types.U32.encode(account),
            Types.U32BE.encode(account),
            Bits.of(String.valueOf(account).getBytes(UTF_8)),
            Bits.of("Bot1".getBytes(UTF_8)),
            Bits.of("BOT2".getBytes(UTF_8)),
            Bits.of("Bot1".getBytes(UTF_16LE)));
    BitWriter body = new BitWriter();
    body.write(Bits.of(new byte[1], shift));
    personal.forEach(body::write);
    body.write(STUDIED);
    Path in = capture(new UnknownCommand(0x7F00, body.toBits()), new UnknownCommand(0x7F01, OTHER));

    // The filter leaves out every message that names those values.
    for (String flag : List.of("--build=rel261", "--frame=1-2")) {
      Path out = folder.resolve(flag + ".jsonl");
      JsonNode said =
          Run.of("convert", in, out, "--redact", "--keep", "0x7f00", flag, "--json").json();

      List<Captured> messages = Decoded.of(out).messages();
      Bits kept = messages.get(0).bits();
      assertThat(offsets(STUDIED, kept)).containsExactly(kept.length() - STUDIED.length());
      assertThat(personal).allMatch(value -> offsets(value, kept).isEmpty());
      assertThat(offsets(OTHER, messages.get(1).bits())).isEmpty();
      assertThat(said.path("keptBits").asInt()).isEqualTo(body.toBits().length());
    }
  }

  @Test
  void aCommandIsKeptByNameAndTheResultSaysWhatGoesWithIt() throws IOException {
    int id = ClientBuild.REL261.commands().named("GroupXPChangedCommand").orElseThrow().id();
    Path out = folder.resolve("out.jsonl");

    Run run =
        Run.of(
            "convert",
            capture(new UnknownCommand(id, STUDIED)),
            out,
            "--redact",
            "--keep",
            "groupxpchanged");

    assertThat(run.out()).contains("Kept 40 undecoded bits", "same batch");
    assertThat(offsets(STUDIED, Decoded.of(out).messages().get(0).bits())).containsExactly(24);
  }

  @Test
  void aMistakeIsRefused() {
    Path out = folder.resolve("out.jsonl");

    Run.of("convert", TestCaptures.pc(), out, "--keep", "Hit").isRefusedWith("without --redact");
    Run.of("convert", TestCaptures.pc(), out, "--redact", "--keep", "GroupXPChangd")
        .isRefusedWith("no command GroupXPChangd", "GroupXPChanged");
    Run.of("convert", TestCaptures.pc(), out, "--redact", "--keep", "0x12345")
        .isRefusedWith("no command");
    assertThat(out).doesNotExist();
  }

  /** Each command in a batch of its own, and then the demo. */
  private Path capture(UnknownCommand... commands) throws IOException {
    List<Payload> payloads =
        new ArrayList<>(
            TestCaptures.fromServer(
                Stream.of(commands).map(each -> TestCaptures.batchOf(each)).toList(), 999));
    payloads.addAll(TestCaptures.read(TestCaptures.pc()));
    return TestCaptures.write(folder, payloads);
  }

  private static List<Integer> offsets(Bits value, Bits message) {
    List<Integer> found = new ArrayList<>();
    SearchValue.exact("bytes", value).forEachOffset(message, found::add);
    return found;
  }
}
