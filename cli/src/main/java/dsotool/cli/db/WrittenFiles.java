package dsotool.cli.db;

import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.db.install.Extraction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The result of a command that writes files. */
final class WrittenFiles {
  private WrittenFiles() {}

  /** Says what is now at the target, and the flag that reads it. */
  static void print(List<Extraction.Written> files, String flag, Path target, Output output) {
    if (output.json()) {
      output.printJson(
          Json.object("path", target, "files", files.stream().map(WrittenFiles::json).toList()));
      return;
    }
    long added = files.stream().filter(Extraction.Written::isNew).count();
    String kept = added == files.size() ? "" : " (" + (files.size() - added) + " already there)";
    output.line(
        "Wrote "
            + added
            + (added == 1 ? " file" : " files")
            + kept
            + ". Use "
            + flag
            + " "
            + quoted(target));
  }

  private static String quoted(Path path) {
    String text = path.toString();
    return text.contains(" ") ? '"' + text + '"' : text;
  }

  private static Map<String, @Nullable Object> json(Extraction.Written file) {
    return Json.object("path", file.path(), "bytes", file.bytes(), "new", file.isNew());
  }
}
