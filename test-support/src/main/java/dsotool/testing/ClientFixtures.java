package dsotool.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A client's files as Python writes them, so that our readers are judged by programs other than
 * ours.
 */
public final class ClientFixtures {
  private ClientFixtures() {}

  /** Runs calls to {@code fixtures.py} in a folder, and returns the folder. */
  public static Path make(Path folder, String python) {
    try (InputStream in = requireNonNull(ClientFixtures.class.getResourceAsStream("fixtures.py"))) {
      String script = new String(in.readAllBytes(), UTF_8) + python;
      Files.createDirectories(folder);
      Judges.run(Judges.program("python3"), "-c", script, folder.toString());
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
