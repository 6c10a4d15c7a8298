package dsotool.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.StreamSupport;

/** Bytes recorded from real clients and services. They are other people's, so they lie outside. */
public final class Vectors {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Vectors() {}

  public static Path file(String name) {
    Path file = shared("vectors", "the recordings").resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new AssertionError("../shared/vectors has no " + name);
    }
    return file;
  }

  /** The names of the files of recordings that match a glob. */
  public static List<String> names(String glob) {
    return matching(shared("vectors", "the recordings"), glob).stream()
        .map(file -> file.getFileName().toString())
        .toList();
  }

  /** The pages beside the recordings that describe their formats, picked by a glob. */
  public static List<Path> pages(String glob) {
    return matching(shared("spec", "the pages"), glob);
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

  private static Path shared(String folder, String content) {
    Path shared = Project.root().resolveSibling("shared");
    if (!Files.isDirectory(shared)) {
      Project.skip(content + " in ../shared/" + folder);
    }
    return shared.resolve(folder);
  }

  private static List<Path> matching(Path folder, String glob) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
      return StreamSupport.stream(files.spliterator(), false).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
