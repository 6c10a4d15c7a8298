package dsotool.cli.find;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindCommandTest {
  @TempDir Path folder;

  @Test
  void theLobbySpellsItsNumbers() {
    assertThat(Run.of("find", Recordings.ps2(), "--u32", 50).out()).contains("sele.tags.RANKS");
  }

  @Test
  void aBadValueIsRefusedAndNoMatchIsStatusOne() {
    Run.of("find", Recordings.pc(), "--u16", 70_000).isRefusedWith("16 bits");
    Run.of("find", Recordings.pc(), "--u32", "4.5").isRefusedWith("whole number");
    Run.of("find", Recordings.pc()).isRefusedWith("one value");
    Run absent = Run.of("find", Recordings.pc(), "--text", "nowhere");
    assertThat(absent.status()).isEqualTo(1);
    assertThat(absent.err()).contains("Case counts").doesNotContain("--u16");
  }

  @Test
  void aMatchDeepInABlobIsShownWithWhatIsAroundIt() throws IOException {
    Bits blob = Bits.of((".".repeat(900) + "in Grimford today" + ".".repeat(900)).getBytes(UTF_8));
    Path capture =
        TestCaptures.write(
            folder,
            TestCaptures.fromServer(
                List.of(TestCaptures.batchOf(new UnknownCommand(0x003A, blob))), 1000));
    assertThat(Run.of("find", capture, "--text", "Grimford").out()).contains("Grimford today");
    assertThat(Run.of("find", capture, "--text", "Grimford", "--json").json().path("fit").asText())
        .isEqualTo("undecoded");
  }
}
