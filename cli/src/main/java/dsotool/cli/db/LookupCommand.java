package dsotool.cli.db;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.db.load.ClientData;
import dsotool.db.query.FoundRow;
import dsotool.db.query.Lookup;
import dsotool.db.schema.Tables;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "lookup",
    description = "Find a row by its wire index or its Id, and print its columns.",
    customSynopsis = "dso-tool db lookup [OPTIONS] [TABLE] KEY",
    footerHeading = "%nExamples:%n",
    footer = {
      "  dso-tool db lookup dazed",
      "  dso-tool db lookup effect 4",
      "  dso-tool db lookup skill 0x72e --db static.db4 --json"
    })
final class LookupCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..2",
      paramLabel = "[TABLE] KEY",
      hideParamSyntax = true,
      description =
          "KEY is a wire index (1838, 0x72e) or an Id. TABLE is skill, effect, item, monster, or"
              + " any name from 'db tables'. Without a table, all are searched.")
  List<String> words = new ArrayList<>();

  @Option(names = "--id", description = "Take KEY as an Id even if it is a number.")
  boolean isId;

  @Mixin ClientDataOptions source;
  @Mixin DataOption dataFolder;
  @Mixin Output output;

  @Override
  public void run() {
    if (words.isEmpty()) {
      spec.commandLine().usage(spec.commandLine().getOut());
      return;
    }
    try (ClientData data = source.openForLookup()) {
      if (words.size() == 2) {
        Rows.print(RowKey.find(data, source, words.get(0), words.get(1), isId), output);
      } else {
        searchEveryTable(data, words.get(0));
      }
    }
  }

  private void searchEveryTable(ClientData data, String key) {
    List<FoundRow> matches = Lookup.inEveryTable(data, key, isId);
    if (matches.isEmpty()) {
      throw CommandFailure.failed(Lookup.explainMissEverywhere(data, key));
    }
    if (matches.stream().anyMatch(found -> found.table().equalsIgnoreCase(Tables.EFFECT))) {
      source.warnOfOlderCopy(data);
    }
    if (output.json()) {
      output.printJson(Json.object("matches", matches.stream().map(Rows::json).toList()));
    } else {
      matches.forEach(found -> Rows.print(found, output));
    }
  }
}
