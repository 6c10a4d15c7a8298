package dsotool.cli.find;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.player.AndermantSpent;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindTest {
  @TempDir Path folder;

  @Test
  void aNumberIsFoundAtEveryShiftAndAcrossFragments() throws IOException {
    List<Bits> messages = new ArrayList<>();
    for (int shift = 0; shift < 8; shift++) {
      List<Command> commands = new ArrayList<>(Collections.nCopies(shift, InstanceConfig.LIVE));
      commands.add(new AndermantSpent(4814));
      messages.add(Recordings.batchOf(commands.toArray(Command[]::new)));
    }

    List<JsonNode> matches = find(messages, "--u32", "4,814");

    assertThat(matches)
        .map(match -> match.path("offset").asInt() % 8)
        .containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
    assertThat(matches)
        .allMatch(
            match ->
                match.path("field").asText().equals("amount")
                    && match.path("fit").asText().equals("field"));
  }

  @Test
  void aFloatIsFoundAsTheScreenRoundsIt() throws IOException {
    List<Bits> messages = List.of(Recordings.batchOf(new ActorStatsUpdate(1, 12.3456f, 0)));

    assertThat(find(messages, "--f32", "12.3"))
        .map(match -> match.path("field").asText())
        .containsExactly("resource");
    assertThat(find(messages, "--f32", "12.4")).isEmpty();
  }

  @Test
  void textIsFoundInBitsThatNoLayoutExplains() throws IOException {
    Bits batch =
        Recordings.batchOf(
            InstanceConfig.LIVE, new UnknownCommand(0x003A, Types.STR.encode("Grimford")));

    assertThat(find(List.of(batch), "--text", "Grimford"))
        .map(match -> match.path("name").asText() + " " + match.path("fit").asText())
        .containsExactly("NewDestroyable undecoded");
  }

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

  private List<JsonNode> find(List<Bits> messages, String flag, String value) throws IOException {
    return Recordings.lines(
        Run.of(
            "find",
            Recordings.write(folder, Recordings.fromServer(messages, 5)),
            flag,
            value,
            "--json"));
  }
}
