package dsotool.db;

import dsotool.db.load.ClientData;
import dsotool.db.schema.Offset;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Opens the data that a test has written. */
public final class Fixtures {
  private Fixtures() {}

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
