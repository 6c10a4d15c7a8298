package dsotool.cli.io;

import dsotool.protocol.text.Printable;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --json} flag, and printing that escapes foreign text. */
public final class Output {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  public boolean json() {
    return json;
  }

  /** One line of results. */
  public void line(String text) {
    spec.commandLine().getOut().print(Printable.escape(text) + System.lineSeparator());
  }

  /** One line of progress or warning, on stderr. */
  public void note(String text) {
    spec.commandLine().getErr().println(Printable.escape(text));
  }

  public TerminalProgress progress() {
    return new TerminalProgress(spec.commandLine().getErr());
  }

  /** Maps, lists, numbers, booleans, text and nulls as one line of JSON. */
  public void printJson(Object value) {
    spec.commandLine().getOut().print(Json.text(value) + System.lineSeparator());
  }

  /** Rows in aligned columns; the first row is usually the heading. */
  public void table(List<List<String>> rows) {
    aligned(rows).forEach(this::line);
  }

  /** The lines of such a table, escaped. */
  public static List<String> aligned(List<List<String>> rows) {
    List<String> lines = new ArrayList<>();
    List<List<String>> cells =
        rows.stream().map(row -> row.stream().map(Printable::escape).toList()).toList();
    int[] widths = new int[cells.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : cells) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    for (List<String> row : cells) {
      StringBuilder text = new StringBuilder();
      for (int column = 0; column < row.size(); column++) {
        text.append(row.get(column))
            .append(" ".repeat(widths[column] - row.get(column).length() + 2));
      }
      lines.add(text.toString().stripTrailing());
    }
    return lines;
  }
}
