package dsotool.captures.find;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.player.AndermantSpent;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValueSearchTest {
  @TempDir Path folder;

  @Test
  void aNumberIsFoundAtEveryShiftAndAcrossFragments() throws IOException {
    List<Bits> messages = new ArrayList<>();
    for (int shift = 0; shift < 8; shift++) {
      List<Command> commands = new ArrayList<>(Collections.nCopies(shift, InstanceConfig.LIVE));
      commands.add(new AndermantSpent(4814));
      messages.add(TestCaptures.batchOf(commands.toArray(Command[]::new)));
    }

    List<Match> matches = find(messages, SearchValue.whole("u32", 4814, 4), "4814");
    assertThat(matches).map(match -> match.offset() % 8).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
    assertThat(matches)
        .allMatch(match -> match.path().equals("amount") && match.fit() == Match.Fit.FIELD);
  }

  @Test
  void aFloatIsFoundAsTheScreenRoundsIt() throws IOException {
    List<Bits> messages = List.of(TestCaptures.batchOf(new ActorStatsUpdate(1, 12.3456f, 0)));

    assertThat(find(messages, SearchValue.rounded(new BigDecimal("12.3")), "12.3"))
        .map(Match::path)
        .containsExactly("resource");
    assertThat(find(messages, SearchValue.rounded(new BigDecimal("12.4")), "12.4")).isEmpty();
  }

  @Test
  void textIsFoundInBitsThatNoLayoutExplains() throws IOException {
    Bits batch =
        TestCaptures.batchOf(
            InstanceConfig.LIVE, new UnknownCommand(0x003A, Types.STR.encode("Grimford")));

    assertThat(
            find(
                List.of(batch),
                SearchValue.exact("text", Bits.of("Grimford".getBytes(UTF_8))),
                "Grimford"))
        .map(match -> match.part().name() + " " + match.fit())
        .containsExactly("NewDestroyable UNDECODED");
  }

  private List<Match> find(List<Bits> messages, SearchValue value, String text) throws IOException {
    List<Match> matches = new ArrayList<>();
    Decoded.of(TestCaptures.write(folder, TestCaptures.fromServer(messages, 5)))
        .messages()
        .forEach(message -> new ValueSearch(value, text).in(message, matches::add));
    return matches;
  }
}
