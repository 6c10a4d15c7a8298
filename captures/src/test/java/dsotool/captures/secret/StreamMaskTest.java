package dsotool.captures.secret;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Captured;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamMaskTest {
  @TempDir Path folder;

  @Test
  void aCopyThatComesBeforeItsHelloIsMaskedIfBothAreAtHand() throws IOException {
    Bits session = TestCaptures.sessionOf(0);
    List<Payload> payloads =
        new ArrayList<>(
            TestCaptures.fromServer(
                List.of(TestCaptures.batchOf(new UnknownCommand(0x7F00, session))), 99));
    payloads.addAll(TestCaptures.login());
    List<Captured> messages = Decoded.of(TestCaptures.write(folder, payloads)).messages();
    List<Captured> shown = new ArrayList<>();
    StreamMask mask = new StreamMask(new Secrets(), shown::add);

    messages.forEach(mask::message);
    mask.caughtUp();

    assertThat(shown).hasSameSizeAs(messages);
    assertThat(messages.get(0).bits().toHex()).contains(session.toHex());
    assertThat(shown.get(0).bits().toHex()).endsWith("2a".repeat(16));
  }
}
