package dsotool.cli.ids;

import static java.util.stream.Collectors.joining;

import dsotool.cli.io.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tables for a terminal, or in Markdown. */
record Page(Output output, boolean markdown) {
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~!#@$]");

  void table(List<String> heading, List<List<String>> rows) {
    if (markdown) {
      output.line(markdownRow(heading));
      output.line("|" + "---|".repeat(heading.size()));
      rows.forEach(row -> output.line(markdownRow(row)));
    } else {
      List<List<String>> all = new ArrayList<>(rows);
      all.add(0, heading.stream().map(title -> title.toUpperCase(Locale.ROOT)).toList());
      output.table(all);
    }
  }

  /** A further table under a title, unless it would be empty. */
  void section(String title, List<String> heading, List<List<String>> rows) {
    if (rows.isEmpty()) {
      return;
    }
    output.line("");
    output.line(markdown ? "## " + title : title + ":");
    if (markdown) {
      output.line("");
    }
    table(heading, rows);
  }

  private static String markdownRow(List<String> cells) {
    return cells.stream()
        .map(cell -> MARKUP.matcher(cell).replaceAll("\\\\$0"))
        .collect(joining(" | ", "| ", " |"));
  }
}
