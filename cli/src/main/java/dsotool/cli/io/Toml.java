package dsotool.cli.io;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dsotool.files.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a TOML file into maps and lists. */
public final class Toml {
  private Toml() {}

  public static Map<String, Object> read(Path file) throws IOException {
    try {
      return new TomlMapper()
          .readValue(TextFile.read(file), new TypeReference<LinkedHashMap<String, Object>>() {});
    } catch (JacksonException e) {
      JsonLocation at = e.getLocation();
      String hint =
          e.getOriginalMessage().contains("escape")
              ? " Put a Windows path in 'single quotes'."
              : "";
      throw CommandFailure.badInput(
          file
              + (at == null ? "" : ", line " + at.getLineNr())
              + ": not valid TOML ("
              + e.getOriginalMessage()
              + ")."
              + hint);
    }
  }
}
