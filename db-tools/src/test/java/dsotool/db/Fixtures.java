package dsotool.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.load.ClientData;
import dsotool.db.schema.Offset;
import dsotool.testing.Judges;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Files written by Python, so that the readers are judged by programs other than ours. */
public final class Fixtures {
  private Fixtures() {}

  /** Runs calls to {@code fixtures.py} in a folder, and returns the folder. */
  public static Path make(Path folder, String python) {
    try (InputStream in = Fixtures.class.getResourceAsStream("fixtures.py")) {
      String script = new String(in.readAllBytes(), UTF_8) + python;
      Judges.run(Judges.program("python3"), "-c", script, folder.toString());
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ClientData open(Path folder, String... offsets) {
    return ClientData.inFolder(
        folder, Stream.of(offsets).map(Offset::parse).toList(), Progress.SILENT);
  }

  public static GameData load(Path folder, String... offsets) {
    try (ClientData data = open(folder, offsets)) {
      return data.load();
    }
  }
}
