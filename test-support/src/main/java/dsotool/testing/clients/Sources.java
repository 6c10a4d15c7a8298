package dsotool.testing.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The source files of fixtures. */
public final class Sources {
  private Sources() {}

  /** The text of resources that lie beside a class, by name, in a map that may be added to. */
  public static Map<String, String> beside(Class<?> neighbour, String... names) {
    Map<String, String> sources = new HashMap<>();
    for (String name : names) {
      try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
        sources.put(name, new String(in.readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return sources;
  }

  /** Writes the files into a new folder under {@code parent}, and returns that folder. */
  static Path write(Path parent, Map<String, String> sources) {
    try {
      Path folder = Files.createTempDirectory(parent, "client");
      for (Map.Entry<String, String> source : sources.entrySet()) {
        Files.writeString(folder.resolve(source.getKey()), source.getValue());
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
