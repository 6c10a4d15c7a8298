package dsotool.cli.db;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.DataOption;
import dsotool.db.load.ClientData;
import dsotool.db.query.FoundRow;
import dsotool.db.query.Search;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "search",
    description = "Find the rows that hold a text, in one table or in all. Ids come first.",
    footerHeading = "%nExamples:%n",
    footer = {"  dso-tool db search snail", "  dso-tool db search skill dazed --limit 5"})
final class SearchCommand implements Runnable {
  private static final int HIGHEST_LIMIT = 100_000;
  private static final int EXCERPT = 60;

  @Parameters(
      arity = "1..2",
      paramLabel = "[TABLE] TEXT",
      hideParamSyntax = true,
      description = "TEXT is literal, and A-Z match in either case.")
  List<String> words;

  @Option(names = "--limit", paramLabel = "N", description = "The most rows to print. Default: 50.")
  int limit = 50;

  @Mixin ClientDataOptions source;
  @Mixin DataOption dataFolder;
  @Mixin Output output;

  @Override
  public void run() {
    Bounds.check("--limit", limit, 1, HIGHEST_LIMIT);
    String text = words.get(words.size() - 1);
    Search search;
    try (ClientData data = source.openForLookup()) {
      List<Table> tables =
          words.size() == 1
              ? data.database().tables()
              : List.of(Tables.resolve(data.database(), words.get(0)));
      search = Search.run(data, tables, text, limit);
    }
    if (output.json()) {
      output.printJson(
          Json.object(
              "matches", search.matches().stream().map(SearchCommand::json).toList(),
              "truncated", search.truncated()));
    } else if (!search.matches().isEmpty()) {
      List<List<String>> lines = new ArrayList<>();
      lines.add(List.of("TABLE", "INDEX", "ID", "FOUND IN"));
      search.matches().forEach(match -> lines.add(line(match, text)));
      output.table(lines);
    }
    if (search.matches().isEmpty()) {
      throw CommandFailure.failed("no row holds '" + text + "'. Try a shorter text.");
    }
    if (search.truncated()) {
      output.note("More rows match. Raise --limit, or name a table.");
    }
  }

  private static Map<String, @Nullable Object> json(Search.Match match) {
    Map<String, @Nullable Object> json = Rows.identity(match.found());
    json.putAll(Json.object("column", match.column(), "value", match.value()));
    return json;
  }

  private static List<String> line(Search.Match match, String text) {
    FoundRow found = match.found();
    boolean inId = match.value().equals(found.row().id());
    return List.of(
        Tables.shortName(found.table()),
        found.wireIndex().isPresent() ? Long.toString(found.wireIndex().getAsLong()) : "",
        found.row().id(),
        inId ? match.column() : match.column() + ": " + excerpt(match.value(), text));
  }

  /** The part of a long value around the text. */
  private static String excerpt(String value, String text) {
    int at = value.toLowerCase(Locale.ROOT).indexOf(text.toLowerCase(Locale.ROOT));
    int start = Math.max(0, Math.min(at - EXCERPT / 4, value.length() - EXCERPT));
    int end = Math.min(value.length(), start + EXCERPT);
    return (start > 0 ? "..." : "")
        + value.substring(start, end)
        + (end < value.length() ? "..." : "");
  }
}
