package dsotool.captures.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.captures.CaptureException;
import dsotool.captures.Payload;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** One login must give the same messages in every form that a capture can take. */
abstract class InputForms {
  @TempDir Path folder;
  List<Payload> login;

  @BeforeEach
  void logIn() throws IOException {
    login = TestCaptures.login();
  }

  void assertSame(Path file) throws IOException {
    assertThat(Decoded.of(file).damage()).isEmpty();
    assertThat(messages(file)).hasSizeGreaterThan(10).isEqualTo(expected());
  }

  List<String> expected() throws IOException {
    return messages(TestCaptures.write(folder, login));
  }

  static List<String> messages(Path file) throws IOException {
    return Decoded.of(file).contents();
  }

  static String damageIn(Path file) throws IOException {
    return Decoded.of(file).damage().toString();
  }

  static void assertRefused(Path file, String... pieces) {
    assertThatThrownBy(() -> Decoded.of(file))
        .isInstanceOf(CaptureException.class)
        .hasMessageContainingAll(pieces);
  }
}
