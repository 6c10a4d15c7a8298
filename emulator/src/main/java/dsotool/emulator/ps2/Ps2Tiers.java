package dsotool.emulator.ps2;

import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.buddy.BuddyTier;
import dsotool.emulator.ps2.directory.DirectoryTier;
import dsotool.emulator.ps2.dns.DnsTier;
import dsotool.emulator.ps2.lobby.LobbyTier;
import dsotool.emulator.ps2.relay.RelayTier;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.emulator.ps2.session.TcpAcceptor;
import dsotool.protocol.ps2.RacePorts;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Starts the PS2 tiers of one process. They meet only in the store, so any may run elsewhere. */
public final class Ps2Tiers {
  private final Ps2Settings settings;
  private final Executor passwordWorker;
  private volatile @Nullable RacePorts relayPorts;

  /** {@code passwordWorker} does the hashing, which would hold up a loop or the store. */
  public Ps2Tiers(Ps2Settings settings, Executor passwordWorker) {
    this.settings = settings;
    this.passwordWorker = passwordWorker;
  }

  /** The ports that the relay has opened, if it runs here. */
  public Optional<RacePorts> relayPorts() {
    return Optional.ofNullable(relayPorts);
  }

  public Ps2Settings settings() {
    return settings;
  }

  /** Call this on the host's loop. */
  public RunningTier start(TierContext context) {
    return switch (context.tier()) {
      case DIRECTORY -> new TcpAcceptor(context, new DirectoryTier(context));
      case LOBBY ->
          new TcpAcceptor(
              context,
              new LobbyTier(
                  context,
                  settings.news(),
                  new Passwords(settings.passwordCost()),
                  settings.registrationOpen(),
                  passwordWorker));
      case BUDDY -> new TcpAcceptor(context, new BuddyTier(context));
      case RELAY -> {
        RelayTier relay = new RelayTier(context, settings.relayPorts());
        relayPorts = relay.ports();
        yield relay;
      }
      case DNS -> new DnsTier(context, settings.dns());
      default -> throw new IllegalArgumentException(context.tier() + " is no PS2 tier");
    };
  }
}
