package dsotool.cli.find;

import dsotool.captures.find.Match;
import dsotool.captures.find.ValueSearch;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Observer;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import dsotool.captures.view.LineFormat;
import dsotool.captures.view.Stopwatch;
import dsotool.captures.view.Summary;
import dsotool.cli.decode.DisplayFlags;
import dsotool.cli.decode.FileLabels;
import dsotool.cli.decode.FilterOptions;
import dsotool.cli.decode.MessageJson;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.protocol.wire.Field;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds a value that the player read off the screen. */
@Command(
    name = "find",
    description = "Find a number, text or bytes in captures, at any bit offset.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool find session.jsonl --u32 4814",
      "  dso-tool find demo.jsonl --text Bot1"
    })
public final class FindCommand implements Callable<Integer> {
  private static final String ROW = "%7s  %-14s %-3s %6s %7s  %-9s  %s";

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "The captures." + ReadOptions.OR_STDIN)
  List<Path> files;

  @Mixin ValueOptions value;

  @Option(
      names = "--all",
      description = "Also show matches that lie across known fields, which are mostly chance.")
  boolean all;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Show at most so many; 0 for all. Default: 200.")
  long limit = 200;

  @Mixin FilterOptions filters;
  @Mixin ReadOptions reading;
  @Mixin DisplayFlags view;
  @Mixin Output output;

  private long found;
  private long chance;

  @Override
  public Integer call() throws IOException {
    Bounds.check("--limit", limit, 0, Integer.MAX_VALUE);
    ValueSearch search = value.search();
    Filter filter = filters.filter();
    DisplayOptions display = view.display();
    FileLabels labels = new FileLabels(files);
    reading.readEach(
        files,
        !display.showSecrets(),
        file -> searcher(search, filter, match -> count(match, display, labels, file)));
    if (limit > 0 && found > limit) {
      output.note((found - limit) + " more matches; --limit 0 shows them.");
    }
    if (chance > 0) {
      output.note(
          chance + " matches lie across known fields, and are mostly chance; --all shows them.");
    }
    if (found == 0) {
      throw CommandFailure.failed("no match. " + value.adviceIfAbsent());
    }
    return Exit.DONE;
  }

  private static Observer searcher(ValueSearch search, Filter filter, Consumer<Match> matches) {
    Stopwatch stopwatch = new Stopwatch();
    return message -> {
      if (FilterOptions.admits(filter, message, stopwatch.millisOf(message))) {
        search.in(
            message,
            match -> {
              if (filter.admits(match.part())) {
                matches.accept(match);
              }
            });
      }
    };
  }

  private void count(Match match, DisplayOptions display, FileLabels labels, Path file) {
    if (match.fit() == Match.Fit.CHANCE && !all) {
      chance++;
    } else if (++found <= limit || limit == 0) {
      print(match, match.field() == null ? null : display.show(match.field()), labels, file);
    }
  }

  private void print(Match match, @Nullable Field field, FileLabels labels, Path file) {
    Captured message = match.message();
    String fit = match.fit().name().toLowerCase(Locale.ROOT);
    if (output.json()) {
      Map<String, @Nullable Object> json = MessageJson.of(message, match.part().name());
      json.putAll(
          Json.object(
              "offset", match.offset(), "form", match.form(), "fit", fit, "field", match.path()));
      json.put("fieldOffset", field == null ? null : field.offset());
      json.put("value", field == null ? null : field.value());
      output.printJson(labels.json(file, json));
      return;
    }
    if (found == 1) {
      output.line(
          labels.heading()
              + ROW.formatted("FRAME", "CONNECTION", "DIR", "INDEX", "BIT", "FIT", "FIELD"));
    }
    String where = match.part().name();
    if (field != null) {
      where +=
          "."
              + match.path()
              + (match.offset() > field.offset()
                  ? " +" + (match.offset() - field.offset()) + " bits"
                  : "")
              + " = "
              + Summary.around(field, match.offset(), value.asText());
    }
    String index = message.index() == Captured.UNORDERED ? "-" : String.valueOf(message.index());
    output.line(
        labels.column(file)
            + ROW.formatted(
                message.frame(),
                message.conversation(),
                LineFormat.arrow(message.from()),
                index,
                match.offset(),
                fit,
                where));
  }
}
