package dsotool.cli.decode;

import static dsotool.cli.decode.Recordings.recordedLogin;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** One recorded login must give the same messages in every form that a capture can take. */
abstract class InputForms {
  @TempDir Path folder;

  void assertSame(Path file) throws IOException {
    assertThat(Run.of("decode", file).err()).isEmpty();
    assertThat(messages(file)).isEqualTo(expected());
  }

  List<String> expected() throws IOException {
    return messages(Recordings.write(folder, recordedLogin()));
  }

  static List<String> messages(Path file) throws IOException {
    return Recordings.lines(Run.of("decode", file, "--json", "--show-secrets")).stream()
        .map(
            line ->
                Stream.of("from", "index", "name", "bits")
                        .map(key -> line.path(key).asText())
                        .collect(Collectors.joining(" "))
                    + " "
                    + line.path("fields"))
        .toList();
  }
}
