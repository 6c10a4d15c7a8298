package dsotool.db.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.grammar.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One of the client's {@code __toc} tables. A line is {@code path|kind|checksum}. */
public final class AssetTable {
  public static final String NAME = "__toc";

  /** Holds the checksum of the main table, which lists the folders and names the build. */
  public static final String ROOT_KEY = "__root.txt";

  private static final int LARGEST = 16 << 20;
  private static final Pattern CHECKSUM = Pattern.compile("(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])");

  /** {@code checksum} is the MD5 of the file's stored bytes, or of the folder's table. */
  public record Line(String path, boolean isFolder, String checksum) {}

  private AssetTable() {}

  /** A table that cannot be read lists nothing. */
  public static List<Line> read(Path table) {
    return parse(textOf(table));
  }

  public static List<Line> parse(String text) {
    return text.lines()
        .map(line -> Tokens.split(line, "|"))
        .filter(fields -> fields.size() >= 3 && fields.get(1).matches("[dfDF]"))
        .map(
            fields ->
                new Line(
                    fields.get(0),
                    fields.get(1).equalsIgnoreCase("d"),
                    fields.get(2).toLowerCase(Locale.ROOT)))
        .toList();
  }

  public static Optional<String> readKey(Path rootKey) {
    return checksumIn(textOf(rootKey));
  }

  static Optional<String> checksumIn(String text) {
    return CHECKSUM
        .matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .findFirst();
  }

  private static String textOf(Path file) {
    try (InputStream stored = Files.newInputStream(file);
        InputStream in = Packing.open(stored, Files.size(file)).stream()) {
      return new String(in.readNBytes(LARGEST), UTF_8);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
