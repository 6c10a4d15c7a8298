package dsotool.cli.account;

import dsotool.cli.options.Bounds;
import dsotool.cli.options.ClientProfile;
import dsotool.emulator.host.Directory;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.saved.Account;
import dsotool.emulator.store.Store;
import dsotool.protocol.Address;
import java.time.InstantSource;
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

  @Option(names = "--instance-id", paramLabel = "N", description = "As given to serve. Default: 1.")
  int instanceId = PcSettings.DEFAULT_INSTANCE_ID;

  public ClientProfile profileOf(Account account, Store store) {
    Directory directory = new Directory(store, InstantSource.system());
    String login = address(directory, Tier.LOGIN, loginPort, Address.loopback(0).host());
    return new ClientProfile(
        login,
        address(directory, Tier.CHAT, chatPort, hostOf(login)),
        account.id(),
        account.session().uuid(),
        instanceId);
  }

  private String address(Directory directory, Tier tier, @Nullable Integer port, String usualHost) {
    String running =
        directory.find(tier, Directory.ANY_REALM).orElse(usualHost + ":" + tier.defaultPort());
    return (host != null ? host : hostOf(running))
        + (port != null
            ? ":" + Bounds.check("--" + tier.id() + "-port", port, 1, 65_535)
            : running.substring(running.lastIndexOf(':')));
  }

  private static String hostOf(String address) {
    return address.substring(0, address.lastIndexOf(':'));
  }
}
