package dsotool.cli.capture;

import dsotool.cli.account.PcAccounts;
import dsotool.cli.account.ProfileOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.ClientProfile;
import dsotool.cli.options.DataOption;
import dsotool.emulator.host.Tier;
import dsotool.emulator.store.Store;
import dsotool.instrument.launch.ClientCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that point a spawned PC client at an emulator. */
final class EmulatorOptions {
  private static final Pattern HOST_AND_PORT =
      Pattern.compile("(" + ClientProfile.HOST + ")(?::(\\d{1,9}))?");

  @Option(
      names = "--account",
      paramLabel = "NAME",
      description = "Play on this account of the emulator: replaces both addresses and both ids.")
  @Nullable String account;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "The same, from a file that 'account show --profile' wrote on another machine.")
  @Nullable Path profileFile;

  @Option(
      names = "--login-ip",
      paramLabel = "HOST[:PORT]",
      description = "Replace the login address, and move the chat address to the same host.")
  @Nullable String loginAddress;

  @Option(
      names = "--keep-credentials",
      description =
          "With --login-ip alone: give that server the client's own session id, not a made-up one.")
  boolean keepCredentials;

  @Mixin DataOption data;
  @Mixin ProfileOptions where;

  /** {@code typed} is what the user gave after {@code --}. */
  ClientCommand redirect(ClientCommand command, ClientCommand typed) throws IOException {
    ClientProfile profile = profile();
    if (profile != null) {
      ClientCommand ours = command.with(profile.overrides());
      String login = profile.login();
      return loginAddress == null
          ? ours
          : moved(ours, loginAddress, login.substring(login.lastIndexOf(':') + 1));
    }
    if (loginAddress == null) {
      return command;
    }
    String chatPort = typed.valueOf("-bicp").orElse(String.valueOf(Tier.CHAT.defaultPort()));
    ClientCommand moved =
        moved(command, loginAddress, String.valueOf(Tier.LOGIN.defaultPort()))
            .with(List.of("-bicp", chatPort));
    return keepCredentials ? moved : withStandIns(moved, typed);
  }

  /** The publisher's session id would let that server's owner play on the user's real account. */
  private static ClientCommand withStandIns(ClientCommand command, ClientCommand typed) {
    return command.valueOf("-sid").isEmpty() || typed.valueOf("-sid").isPresent()
        ? command
        : command.with(List.of("-sid", UUID.randomUUID().toString()));
  }

  private static ClientCommand moved(ClientCommand command, String address, String usualPort) {
    Matcher parts = HOST_AND_PORT.matcher(address.strip());
    if (!parts.matches()) {
      throw CommandFailure.badInput("--login-ip takes HOST or HOST:PORT, such as 127.0.0.1:2190.");
    }
    int port = Integer.parseInt(parts.group(2) != null ? parts.group(2) : usualPort);
    Bounds.check("the port of --login-ip", port, 1, 65_535);
    return command.with(List.of("-ip", parts.group(1) + ":" + port, "-bica", parts.group(1)));
  }

  private @Nullable ClientProfile profile() throws IOException {
    if (account == null) {
      return profileFile == null ? null : ClientProfile.read(profileFile);
    }
    if (profileFile != null) {
      throw CommandFailure.badInput(
          "--account and --profile both name an account. Give one of them.");
    }
    try (Store store = Store.open(data.folder())) {
      return where.profileOf(PcAccounts.toPlayOn(store, account), store);
    }
  }
}
