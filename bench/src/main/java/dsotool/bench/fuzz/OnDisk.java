package dsotool.bench.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** For the parsers that read files: one file in a folder of its own, written afresh each time. */
final class OnDisk {
  private static final Path FOLDER = Path.of(System.getProperty("fuzz.scratch", "."));

  private OnDisk() {}

  static Path write(String name, byte[] input) throws IOException {
    return Files.write(FOLDER.resolve(name), input);
  }
}
