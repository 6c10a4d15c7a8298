package dsotool.cli.db;

import dsotool.cli.io.CommandFailure;
import dsotool.db.load.ClientData;
import dsotool.db.query.FoundRow;
import dsotool.db.query.Lookup;
import dsotool.db.schema.Tables;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name one row. */
final class RowKey {
  @Parameters(
      index = "0",
      paramLabel = "TABLE",
      description = "skill, effect, item, monster, or any name from 'db tables'.")
  String table;

  @Parameters(index = "1", paramLabel = "KEY", description = "A wire index (1838, 0x72e) or an Id.")
  String key;

  @Option(names = "--id", description = "Take KEY as an Id even if it is a number.")
  boolean isId;

  FoundRow find(ClientData data, ClientDataOptions source) {
    return find(data, source, table, key, isId);
  }

  static FoundRow find(
      ClientData data, ClientDataOptions source, String table, String key, boolean isId) {
    Lookup lookup = new Lookup(data, table);
    if (lookup.tableName().equalsIgnoreCase(Tables.EFFECT)) {
      source.warnOfOlderCopy(data);
    }
    return (isId ? lookup.byId(key) : lookup.byKey(key))
        .orElseThrow(
            () ->
                CommandFailure.failed(
                    isId ? lookup.explainMissingId(key) : lookup.explainMiss(key)));
  }
}
