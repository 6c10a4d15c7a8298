package dsotool.captures.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Captured;
import dsotool.protocol.ps2.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
  @TempDir Path folder;

  /**
   * Where a capture has lost bytes, a password runs on into the next frame. The last byte of that
   * frame's length then looks like the start of a secret.
   */
  @Test
  void aFrameIsStillReadWhenItsLengthIsStruckOutAsASecret() throws IOException {
    Frame addr = new Frame("addr", "", "ADDR=127.1.0.1\nPORT=47863\n\0");
    Frame joined = new Frame("auth", "", "PASS=cut" + new String(addr.toBytes(), ISO_8859_1));
    Path capture =
        TestCaptures.write(
            folder,
            TestCaptures.toLobby(List.of(addr.toBytes(), joined.toBytes(), addr.toBytes())));
    Secrets secrets = new Secrets();

    Captured last =
        Decoded.of(capture).messages().stream().map(secrets::learnAndMask).toList().get(2);

    assertThat(last.bits().toByteArray()[Frame.HEADER_BYTES - 1]).isEqualTo((byte) '*');
    assertThat(last.read().parts().get(0).value())
        .isEqualTo(new Frame("addr", "", "**************\nPORT=47863\n\0"));
  }
}
