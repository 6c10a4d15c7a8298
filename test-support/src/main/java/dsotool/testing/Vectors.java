package dsotool.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** Bytes recorded from real clients and services. They are other people's, so they lie outside. */
public final class Vectors {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Vectors() {}

  public static Path file(String name) {
    Path shared = Project.root().resolveSibling("shared");
    if (!Files.isDirectory(shared)) {
      Project.skip("the recordings in ../shared/vectors");
    }
    Path file = shared.resolve("vectors").resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new AssertionError("../shared/vectors has no " + name);
    }
    return file;
  }

  /** Every line of a JSON Lines file. */
  public static List<JsonNode> lines(String name) {
    try {
      return JSON.readerFor(JsonNode.class).<JsonNode>readValues(file(name).toFile()).readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The bytes of the line with this name. */
  public static byte[] bytes(String file, String name) {
    return bytes(line(file, name));
  }

  public static byte[] bytes(JsonNode line) {
    return HexFormat.of().parseHex(line.path("hex").asText());
  }

  public static JsonNode line(String file, String name) {
    return lines(file).stream()
        .filter(line -> line.path("name").asText().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError(file + " has no line named " + name));
  }
}
