package dsotool.cli.db;

import dsotool.cli.io.Output;
import dsotool.db.load.ClientData;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "lookup",
    description = "Find a row by its wire index or its Id, and print its columns.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  dso-tool db lookup effect dazed",
      "  dso-tool db lookup skill 0x72e --db static.db4 --json"
    })
final class LookupCommand implements Runnable {
  @Mixin RowKey key;
  @Mixin ClientDataOptions source;
  @Mixin Output output;

  @Override
  public void run() {
    try (ClientData data = source.openForLookup()) {
      Rows.print(key.find(data, source), output);
    }
  }
}
