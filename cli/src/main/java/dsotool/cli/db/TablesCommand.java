package dsotool.cli.db;

import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.db.load.ClientData;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "tables",
    description = "List the tables, with their short names and sizes.",
    footerHeading = "%nExample:%n",
    footer = "  dso-tool db tables --db static.db4")
final class TablesCommand implements Runnable {
  @Mixin ClientDataOptions source;
  @Mixin DataOption dataFolder;
  @Mixin Output output;

  @Override
  public void run() {
    try (ClientData data = source.openForLookup()) {
      List<Table> tables = data.database().tables();
      if (output.json()) {
        output.printJson(Json.object("tables", tables.stream().map(TablesCommand::json).toList()));
      } else {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("TABLE", "SHORT NAME", "ROWS", "COLUMNS"));
        tables.forEach(table -> lines.add(line(table)));
        output.table(lines);
      }
    }
  }

  private static Map<String, @Nullable Object> json(Table table) {
    return Json.object(
        "name", table.name(),
        "shortName", Tables.shortName(table.name()),
        "rows", table.count(),
        "columns", table.columns());
  }

  private static List<String> line(Table table) {
    return List.of(
        table.name(),
        Tables.shortName(table.name()),
        Long.toString(table.count()),
        Integer.toString(table.columns().size()));
  }
}
