package dsotool.cli.account;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.ClientProfile;
import dsotool.emulator.host.Listing;
import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.saved.PcAccount;
import dsotool.emulator.store.Store;
import dsotool.protocol.Address;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a client will find the server, for when that is not running. */
public final class ProfileOptions {
  @Option(
      names = "--advertise",
      paramLabel = "HOST",
      description = "The server's address. Default: as the running server has it, else 127.0.0.1.")
  @Nullable String host;

  @Option(
      names = "--login-port",
      paramLabel = "N",
      description = "Default: the running server's, else 2190.")
  @Nullable Integer loginPort;

  @Option(
      names = "--chat-port",
      paramLabel = "N",
      description = "Default: the running server's, else 2191.")
  @Nullable Integer chatPort;

  @Option(
      names = "--instance-id",
      paramLabel = "N",
      description = "Default: the running server's, else 1.")
  @Nullable Integer instanceId;

  /** Call this before changing an account, so that a bad flag changes nothing. */
  void check() {
    // The name is not resolved: it need only be known on the client's machine.
    if (host != null && (!host.matches(ClientProfile.HOST) || host.equals("0.0.0.0"))) {
      throw CommandFailure.badInput(
          "no client can connect to --advertise "
              + host
              + ". Give the server's name or address alone; ports have flags of their own.");
    }
    Bounds.ifGiven(Tier.LOGIN.portFlag(), loginPort, 1, 65_535);
    Bounds.ifGiven(Tier.CHAT.portFlag(), chatPort, 1, 65_535);
    Bounds.ifGiven("--instance-id", instanceId, 0, Integer.MAX_VALUE);
  }

  /**
   * For a client beside the running server, whose router may not loop the advertised address back.
   */
  public static ClientProfile onThisMachine(PcAccount account, Store store) {
    ProfileOptions local = new ProfileOptions();
    local.host =
        new TierRegistry(store, InstantSource.system())
            .find(Tier.LOGIN, TierRegistry.ANY_REALM)
            .map(
                login ->
                    new Address(
                            login.bindIp() == Address.ANY ? Address.LOOPBACK : login.bindIp(), 0)
                        .host())
            .orElse(null);
    return local.profileOf(account, store);
  }

  public ClientProfile profileOf(PcAccount account, Store store) {
    check();
    TierRegistry registry = new TierRegistry(store, InstantSource.system());
    String login = address(registry, Tier.LOGIN, loginPort, Address.loopback(0).host());
    return new ClientProfile(
        login,
        address(registry, Tier.CHAT, chatPort, hostOf(login)),
        account.id(),
        account.session().uuid(),
        Optional.ofNullable(instanceId)
            .or(
                () ->
                    registry
                        .find(Tier.CHAT, TierRegistry.ANY_REALM)
                        .or(() -> registry.find(Tier.LOGIN, TierRegistry.ANY_REALM))
                        .map(Listing::instanceId))
            .orElse(PcSettings.DEFAULT_INSTANCE_ID));
  }

  private String address(
      TierRegistry registry, Tier tier, @Nullable Integer port, String usualHost) {
    String running =
        registry
            .find(tier, TierRegistry.ANY_REALM)
            .map(Listing::address)
            .orElse(usualHost + ":" + tier.defaultPort());
    return (host != null ? host : hostOf(running))
        + (port != null ? ":" + port : running.substring(running.lastIndexOf(':')));
  }

  private static String hostOf(String address) {
    return address.substring(0, address.lastIndexOf(':'));
  }
}
