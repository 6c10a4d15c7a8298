package dsotool.cli.db;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.TerminalProgress;
import dsotool.cli.options.DataOption;
import dsotool.db.GameData;
import dsotool.db.check.IndexSurvey;
import dsotool.db.load.ClientData;
import dsotool.db.schema.Offset;
import dsotool.db.schema.Tables;
import dsotool.ids.pc.ClientFolder;
import dsotool.protocol.text.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that say which client's data a command reads. */
public final class ClientDataOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--client",
      paramLabel = "DIR",
      description =
          "The client's install or cache. Without it, serve, bot and db use an imported client,"
              + " else its usual cache, else the sample world.")
  @Nullable Path client;

  @Option(names = "--db", paramLabel = "FILE", description = "An extracted static.db4.")
  @Nullable Path database;

  @Option(
      names = "--offset",
      paramLabel = "TABLE=N",
      description = "Wire index = rowid + N (default -1). TABLE=N@ROWID applies from that row on.")
  List<String> offsets = new ArrayList<>();

  /** The rules in the given path, else of the usual client, else of the sample world. */
  public GameData load() {
    try (ClientData data = open()) {
      warnOfOlderCopy(data);
      return data.load();
    }
  }

  /** The program of the client whose data is read, if it lies there. */
  public Optional<Path> executable() {
    return (isGiven() ? Optional.ofNullable(client) : DataOption.of(spec).usualClient())
        .flatMap(ClientFolder::executableIn);
  }

  /** The folder that {@code --client} names. */
  public Optional<Path> client() {
    return Optional.ofNullable(client);
  }

  /** Reads this folder in place of whatever was named. */
  public void useClient(Path folder) {
    client = folder;
    database = null;
  }

  /** Whether the user named a client or a database. */
  public boolean isGiven() {
    return client != null || database != null;
  }

  ClientData open() {
    ClientData data = find(offsets.stream().map(Offset::parse).toList());
    data.install().warnings().forEach(this::warn);
    return data;
  }

  /** The built-in sample is no answer about a real game, so a look-up in it says so. */
  ClientData openForLookup() {
    ClientData data = open();
    if (!isGiven()) {
      warn("Using " + data.description() + ".");
    }
    return data;
  }

  /** The offset is never applied unasked: to the client that it came from, the copy is right. */
  void warnOfOlderCopy(ClientData data) {
    IndexSurvey effects = IndexSurvey.of(data, Tables.EFFECT);
    if (effects.isOlderCopy() && !effects.agrees()) {
      warn(
          "This database lacks 16 effects of the live game. To match that, add " + effects.flags());
    }
  }

  private ClientData find(List<Offset> parsed) {
    if (client != null && database != null) {
      throw CommandFailure.badInput("--client and --db both name the data. Give one of them.");
    }
    if (database != null) {
      return ClientData.inFile(database, parsed);
    }
    try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
      return client != null
          ? ClientData.inFolder(client, parsed, progress)
          : DataOption.of(spec)
              .usualClient()
              .flatMap(folder -> ClientData.ifInFolder(folder, parsed, progress))
              .orElseGet(() -> ClientData.sample(parsed));
    }
  }

  private void warn(String text) {
    spec.commandLine().getErr().println(Printable.escape(text));
  }
}
