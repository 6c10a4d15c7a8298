package dsotool.captures.decode;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.player.PlayerReady;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecoderTest {
  @TempDir Path folder;

  @Test
  void theCapturesOfTheLastReleaseAreReadToTheLastBit() throws IOException {
    assertThat(Decoded.of(TestCaptures.pc()).parts()).hasSize(1100).allMatch(Part::complete);
    assertThat(Decoded.of(TestCaptures.ps2()).parts()).hasSize(163).allMatch(Part::complete);
  }

  @Test
  void resendsAreFoldedAndSplitsJoinedInAnyOrder() throws IOException {
    PickupInfo large = new PickupInfo("x".repeat(9000));
    List<Payload> sent =
        TestCaptures.fromServer(
            List.of(
                TestCaptures.batchOf(new Revive(1)),
                TestCaptures.batchOf(large, new PlayerReady()),
                TestCaptures.batchOf(new Revive(2))),
            10);
    List<Payload> received = new ArrayList<>(sent);
    received.addAll(sent);
    Collections.shuffle(received.subList(1, received.size()), new Random(1));

    assertThat(sent).hasSizeGreaterThan(900);
    assertThat(Decoded.of(TestCaptures.write(folder, received)).parts())
        .map(Part::value)
        .containsExactly(new Revive(1), large, new PlayerReady(), new Revive(2));
  }

  @Test
  void aPortThatIsUsedAgainIsANewConnection() throws IOException {
    List<Payload> twice = new ArrayList<>(TestCaptures.login());
    twice.addAll(TestCaptures.login());
    assertThat(Decoded.of(TestCaptures.write(folder, twice)).totals().connections()).isEqualTo(2);
  }
}
