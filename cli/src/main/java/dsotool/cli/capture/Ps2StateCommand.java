package dsotool.cli.capture;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.instrument.pine.LobbyReader;
import dsotool.instrument.pine.LobbyReader.Offline;
import dsotool.instrument.pine.LobbyReader.Online;
import dsotool.instrument.pine.LobbyReader.Snapshot;
import dsotool.instrument.pine.Pine;
import dsotool.instrument.pine.PineEndpoint;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows what the PS2 game believes about its lobby. */
@Command(
    name = "ps2-state",
    description = "Read NASCAR Thunder 2004's lobby state from a running PCSX2.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nPCSX2 needs EnablePINE = true in PCSX2.ini. Memory is only read.",
      "%nExamples:",
      "  dso-tool ps2-state",
      "  dso-tool ps2-state --watch --json"
    })
public final class Ps2StateCommand implements Runnable {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

  @Option(names = "--watch", description = "Keep reading, and print each change, until Ctrl-C.")
  boolean watch;

  @Option(names = "--seconds", paramLabel = "S", description = "Watch for this long.")
  @Nullable Double seconds;

  @Option(names = "--slot", paramLabel = "N", description = "PCSX2's PINESlot. Default: 28011.")
  int slot = PineEndpoint.DEFAULT_SLOT;

  @Option(
      names = "--socket",
      paramLabel = "PATH",
      description = "PCSX2's Unix socket, if a sandbox has moved it.")
  @Nullable Path socket;

  @Option(
      names = "--address",
      paramLabel = "HEX",
      description = "Where the lobby object is. Default: search for it.")
  @Nullable String address;

  @Mixin Output output;

  @Override
  public void run() {
    Integer given = address == null ? null : LobbyReader.parseAddress(address);
    Bounds.check("--slot", slot, 1, 65_535);
    SocketAddress endpoint =
        socket != null
            ? UnixDomainSocketAddress.of(socket)
            : PineEndpoint.of(slot, System.getProperty("os.name"), System.getenv());
    try (Pine pine = new Pine(endpoint, PATIENCE)) {
      LobbyReader reader = new LobbyReader(pine, given);
      if (watch || seconds != null) {
        watch(reader);
        return;
      }
      Snapshot snapshot = reader.read();
      if (snapshot instanceof Offline offline) {
        throw CommandFailure.failed(offline.reason());
      }
      new LobbyView(output).print((Online) snapshot);
    }
  }

  private void watch(LobbyReader reader) {
    LobbyView view = new LobbyView(output);
    try (Deadline deadline = new Deadline(seconds)) {
      do {
        view.printChanges(Instant.now(), reader.read());
        LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
      } while (!deadline.hasCome());
    }
  }
}
