package dsotool.cli.serve;

import dsotool.cli.db.ClientDataOptions;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.PcPorts;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.ps2.Ps2Settings;
import dsotool.emulator.store.DailyBackups;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that {@code serve} and {@code play} share. */
public final class ServerOptions {
  @Spec CommandSpec spec;
  @Mixin HostingOptions where;
  @Mixin PcPorts pcPorts;

  @Option(
      names = "--capture",
      paramLabel = "FILE",
      description = "Record every payload; gzipped if FILE ends in .gz.")
  @Nullable Path capture;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Make every roll of the dice repeatable.")
  @Nullable Long seed;

  @Option(
      names = "--accounts",
      paramLabel = "open|closed",
      description =
          "closed admits only the accounts of 'account add', in both games. Default: PS2 players"
              + " register in the game, and the PC game is open on loopback alone.")
  @Nullable AccountMode accounts;

  @Option(
      names = "--chat-log",
      paramLabel = "FILE",
      description = "Append what players say to this file, whispers too. Default: nothing is kept.")
  @Nullable Path chatLog;

  @Option(
      names = "--backups",
      paramLabel = "N",
      description = "Keep a daily copy of the store for N days; 0 makes none. Default: 7.")
  int backups = DailyBackups.USUAL_DAYS;

  @Mixin PcOptions pc;

  public ClientDataOptions clientData() {
    return pc.clientData;
  }

  public ServerSettings settingsForPc(Path data, Output output) {
    return settings(where.hosting(pcPorts.byTier(), output), data, Ps2Settings.DEFAULT);
  }

  ServerSettings settings(Hosting hosting, Path data, Ps2Settings ps2) {
    return new ServerSettings(
        hosting,
        data,
        capture,
        seed != null ? seed : System.nanoTime(),
        store -> pc.settings(hosting, accounts, store),
        ps2,
        SharedFlags.of(spec.commandLine().getParseResult()),
        chatLog,
        Bounds.check("--backups", backups, 0, 3660));
  }
}
