package dsotool.captures.decode;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.input.Source;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.wire.Bits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildFinderTest {
  private static final ActorStatsUpdate STATS = new ActorStatsUpdate(100, 2, 0);

  @TempDir Path folder;

  @Test
  void withoutAHelloTheBuildIsTheOneThatReadsWhole() throws IOException {
    for (ClientBuild build : List.of(ClientBuild.REL261, ClientBuild.NEWEST)) {
      Decoded read = Decoded.of(capture(TestCaptures.batchOf(build, STATS, new Revive(1))));

      assertThat(read.parts()).map(Part::value).containsExactly(STATS, new Revive(1));
      assertThat(read.damage()).hasSize(build.equals(ClientBuild.REL261) ? 0 : 1);
    }
  }

  @Test
  void aLaterMessageSettlesWhatAnEarlierOneIsCalled() throws IOException {
    String newer = ClientBuild.NEWEST.commands().nameOf(350);
    assertThat(newer).isNotEqualTo(ClientBuild.REL261.commands().nameOf(350));

    Path capture =
        capture(
            TestCaptures.batchOf(new UnknownCommand(350, Bits.EMPTY)),
            TestCaptures.batchOf(ClientBuild.NEWEST, STATS));

    assertThat(Decoded.of(capture).parts().get(0).name() + "Command").isEqualTo(newer);
  }

  @Test
  void aBuildThatTheUserNamesIsNotSecondGuessed() throws IOException {
    List<Part> parts = new ArrayList<>();
    new Capture(
            capture(TestCaptures.batchOf(ClientBuild.NEWEST, STATS)),
            new BuildChoice(ClientBuild.REL261, UnaryOperator.identity()),
            damage -> {})
        .read(message -> parts.addAll(message.read().parts()));

    assertThat(parts).isNotEmpty().noneMatch(Part::complete);
  }

  @Test
  void aStreamIsSettledByWhatHasArrived() throws IOException {
    byte[] bytes = Files.readAllBytes(capture(TestCaptures.batchOf(ClientBuild.NEWEST, STATS)));
    List<Part> parts = new ArrayList<>();
    new Capture(
            Source.pipe("pipe", new ByteArrayInputStream(bytes)),
            BuildChoice.BY_HELLO,
            damage -> {})
        .read(message -> parts.addAll(message.read().parts()));

    assertThat(parts).map(Part::value).containsExactly(STATS);
  }

  private Path capture(Bits... messages) throws IOException {
    return TestCaptures.write(folder, TestCaptures.fromServer(List.of(messages), 999));
  }
}
