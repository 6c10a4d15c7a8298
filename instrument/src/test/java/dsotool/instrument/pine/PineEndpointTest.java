package dsotool.instrument.pine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PineEndpointTest {
  @ParameterizedTest
  @CsvSource({
    "Windows 11, 28012, TMPDIR, localhost/127.0.0.1:28012",
    "Linux, 28011, XDG_RUNTIME_DIR, /set/pcsx2.sock",
    "Linux, 28012, TMPDIR, /tmp/pcsx2.sock.28012",
    "Mac OS X, 28011, TMPDIR, /set/pcsx2.sock"
  })
  void eachSystemHasItsPlace(String system, int slot, String variable, String endpoint) {
    assertThat(PineEndpoint.of(slot, system, Map.of(variable, "/set"))).hasToString(endpoint);
  }
}
