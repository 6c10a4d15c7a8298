package dsotool.emulator;

import dsotool.emulator.host.Hosting;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.ps2.Ps2Settings;
import dsotool.emulator.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that a server is started with.
 *
 * @param data the folder of the store
 * @param seed decides every roll of the dice, but never a credential
 * @param pc made only if a PC tier runs, since it may take the client's data to be read
 * @param sharedFlags what else the command that starts a missing companion should hold
 * @param backupDays how many daily copies of the store are kept; 0 makes none
 */
public record ServerSettings(
    Hosting hosting,
    Path data,
    @Nullable Path capture,
    long seed,
    Function<Store, PcSettings> pc,
    Ps2Settings ps2,
    List<String> sharedFlags,
    @Nullable Path chatLog,
    int backupDays) {
  public ServerSettings(
      Hosting hosting,
      Path data,
      @Nullable Path capture,
      long seed,
      Supplier<PcSettings> pc,
      Ps2Settings ps2) {
    this(hosting, data, capture, seed, store -> pc.get(), ps2, List.of(), null, 0);
  }

  /** With the usual settings for any PS2 tier. */
  public ServerSettings(
      Hosting hosting, Path data, @Nullable Path capture, long seed, Supplier<PcSettings> pc) {
    this(hosting, data, capture, seed, pc, Ps2Settings.DEFAULT);
  }
}
