package dsotool.protocol.pc;

import dsotool.protocol.Side;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The commands and records that one Markdown page describes. */
final class SpecPage {
  /**
   * One direction of a command.
   *
   * @param id empty if the page does not give it, as is {@code hasActor}
   * @param body as the page has it: fields in backquotes, or prose
   */
  record Command(String name, Side from, String id, String hasActor, String body) {}

  private static final Pattern TABLE = Pattern.compile("(?m)(^\\|.*\\n)+");
  private static final Pattern HEADING =
      Pattern.compile("(?m)^#+ (?:(0x\\p{XDigit}{4}) )?(\\w+)(?: \\((\\w+))?");

  /** An indented definition, or the start of one in prose. */
  private static final Pattern RECORD =
      Pattern.compile("(?m)(?:^ {4}|`)([A-Z]\\w*)(?: = |` is `)([^`\\n]*(?:\\n {5,}.*)*)");

  final String name;
  final List<Command> commands = new ArrayList<>();
  final Map<String, String> records = new HashMap<>();

  SpecPage(Path file) {
    name = file.getFileName().toString();
    String text = read(file);
    RECORD.matcher(text).results().forEach(each -> records.put(each.group(1), each.group(2)));
    for (String section : text.split("(?m)^(?=#)", -1)) {
      TABLE.matcher(section).results().forEach(table -> addTable(section, rowsOf(table.group())));
    }
  }

  private void addTable(String section, List<Map<String, String>> rows) {
    Matcher heading = HEADING.matcher(section);
    if (rows.get(0).containsKey("Fields") && heading.lookingAt()) {
      String fields = rows.stream().map(row -> row.get("Fields")).collect(Collectors.joining(" "));
      if (heading.group(1) == null) {
        records.put(heading.group(2), fields.replace("`", ""));
      } else {
        for (Side from : sendersOf(heading.group(3))) {
          commands.add(new Command(heading.group(2), from, heading.group(1), "", fields));
        }
      }
    } else if (rows.get(0).containsKey("Command") && rows.get(0).containsKey("Body")) {
      rows.forEach(this::addRow);
    }
  }

  private void addRow(Map<String, String> row) {
    String body = row.get("Body");
    // The one table with no directions lists requests, and leaves a body blank if it is unknown.
    if (body.isEmpty() && !row.containsKey("Dir")) {
      return;
    }
    for (Side from : sendersOf(row.getOrDefault("Dir", "c2s"))) {
      commands.add(
          new Command(
              row.get("Command"),
              from,
              row.getOrDefault("Id", ""),
              from == Side.SERVER ? row.getOrDefault("A", "") : "",
              (body.equals("empty") ? "" : body)
                  + (from == Side.SERVER ? row.getOrDefault("Suffix", "") : "")));
    }
  }

  private static List<Side> sendersOf(String direction) {
    return switch (direction) {
      case "s2c", "0x84", "0x85" -> List.of(Side.SERVER);
      case "c2s", "0x8B" -> List.of(Side.CLIENT);
      case "both" -> List.of(Side.values());
      default -> throw new AssertionError("no such direction: " + direction);
    };
  }

  /** Each row's cells, by the first word of their columns' titles. */
  private static List<Map<String, String>> rowsOf(String table) {
    List<List<String>> lines =
        table
            .lines()
            .map(line -> Arrays.stream(line.split("\\|", -1)).map(String::strip).toList())
            .toList();
    List<Map<String, String>> rows = new ArrayList<>();
    for (List<String> cells : lines.subList(2, lines.size())) {
      Map<String, String> row = new HashMap<>();
      for (int i = 0; i < Math.min(cells.size(), lines.get(0).size()); i++) {
        row.put(lines.get(0).get(i).replaceAll(" .*", ""), cells.get(i));
      }
      rows.add(row);
    }
    return rows;
  }

  private static String read(Path file) {
    try {
      return String.join("\n", Files.readAllLines(file)) + "\n";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
