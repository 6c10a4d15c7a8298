package dsotool.cli.decode;

import dsotool.captures.view.MessageFormat;
import dsotool.cli.io.Json;
import dsotool.protocol.text.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says which file a result is from. With a single file it says nothing. */
public final class FileLabels {
  private static final String HEADING = "FILE";

  private final boolean several;
  private final int width;

  public FileLabels(List<Path> files) {
    several = files.size() > 1;
    width =
        files.stream().mapToInt(file -> nameOf(file).length()).reduce(HEADING.length(), Math::max);
  }

  /** The start of a table's heading. */
  public String heading() {
    return column(HEADING);
  }

  /** The start of a row. */
  public String column(Path file) {
    return column(nameOf(file));
  }

  /** The start of a note. */
  String prefix(Path file) {
    return several ? file + ": " : "";
  }

  /** The object with a {@code file} key in front. */
  public Map<String, @Nullable Object> json(Path file, Map<String, @Nullable Object> result) {
    Map<String, @Nullable Object> labelled = several ? Json.object("file", file) : Json.object();
    labelled.putAll(result);
    return labelled;
  }

  /** A format that labels what another prints. */
  MessageFormat around(MessageFormat format, Path file, boolean isJson) {
    if (!several) {
      return format;
    }
    String label = isJson ? "\"file\":" + Json.text(file) + "," : column(file);
    return (out, message, millis, part) -> {
      int start = out.length();
      format.append(out, message, millis, part);
      // In JSON it goes behind the opening brace.
      out.insert(isJson ? start + 1 : start, label);
    };
  }

  private String column(String text) {
    return several ? text + " ".repeat(width - text.length() + 1) : "";
  }

  private static String nameOf(Path file) {
    return Printable.escape(file.toString());
  }
}
