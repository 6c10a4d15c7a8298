package dsotool.cli.client;

import dsotool.cli.account.PcAccounts;
import dsotool.cli.account.ProfileOptions;
import dsotool.cli.admin.AdminClient;
import dsotool.cli.doctor.TierProbe;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.io.StopSignal;
import dsotool.cli.options.ClientProfile;
import dsotool.cli.options.DataOption;
import dsotool.cli.serve.RunningServer;
import dsotool.cli.serve.ServerOptions;
import dsotool.db.copy.ClientCopy;
import dsotool.db.copy.ClientImport;
import dsotool.db.load.UsualCache;
import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.saved.PcAccount;
import dsotool.emulator.store.Store;
import dsotool.instrument.launch.ClientCommand;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** From the client's cache to the game, in one step. */
@Command(
    name = "play",
    description =
        "Play Drakensang Online: import the client, start a server, and start the client.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nThe flags from --bind on are those of serve, for the server that play starts. Examples:",
      "  dso-tool play",
      "  dso-tool play --account alice --window 1920x1080",
      "  dso-tool play --profile alice.profile    (on a friend's server)"
    })
public final class PlayCommand implements Callable<Integer> {
  private static final String USUAL_ACCOUNT = "player";

  @Option(
      names = "--account",
      paramLabel = "NAME",
      description =
          "Play on this account, which is made if it is new. Default: " + USUAL_ACCOUNT + ".")
  @Nullable String account;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description =
          "Join a friend's server, with the file that its 'account show --profile' wrote.")
  @Nullable Path profileFile;

  @Option(
      names = "--window",
      paramLabel = "WxH",
      description = "The game's size. Default: 1024x768.")
  String window = "1024x768";

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The game's language. Default: en.")
  String language = "en";

  @Mixin DataOption data;
  @Mixin Output output;
  @Mixin ServerOptions server;

  @Override
  public Integer call() throws IOException {
    if (account != null && profileFile != null) {
      throw CommandFailure.badInput(
          "--account and --profile both name an account. Give one of them.");
    }
    if (account != null && !PcAccount.isName(account)) {
      throw CommandFailure.badInput(PcAccount.NAME_RULE);
    }
    List<String> preferences = preferences();
    ClientProfile friends = profileFile == null ? null : ClientProfile.read(profileFile);
    ClientLauncher launcher = new ClientLauncher();
    ClientCopy copy = importedClient();
    ClientLauncher.programOf(copy);
    Files.createDirectories(data.folder());
    try (StopSignal stop = new StopSignal()) {
      if (friends != null) {
        requireAnswer(friends.login());
        return play(launcher, copy, friends, preferences, stop);
      }
      if (!AdminClient.serversOn(data.folder()).isEmpty() && loginTierRuns()) {
        output.note("Joining the server that runs on " + data.folder() + ".");
        return play(launcher, copy, ownProfile(), preferences, stop);
      }
      server.clientData().useClient(copy.folder());
      try (RunningServer running = new RunningServer(server.settingsForPc(data.folder(), output))) {
        int status = play(launcher, copy, ownProfile(), preferences, stop);
        running.stop();
        return status;
      }
    }
  }

  private List<String> preferences() {
    Matcher size = Pattern.compile("([1-9]\\d{2,4})x([1-9]\\d{2,4})").matcher(window);
    if (!size.matches()) {
      throw CommandFailure.badInput("--window takes a width and a height, such as 1920x1080.");
    }
    if (!language.matches("[a-z]{2}([_-][A-Za-z]{2})?")) {
      throw CommandFailure.badInput("--language takes a code, such as en or de.");
    }
    return List.of("-w", size.group(1), "-h", size.group(2), "-language", language);
  }

  private ClientCopy importedClient() throws IOException {
    Optional<Path> named = server.clientData().client();
    Optional<ClientCopy> ready =
        named.isPresent()
            ? ClientCopy.at(named.get().toAbsolutePath()).filter(ClientCopy::finished)
            : ClientCopy.preferredIn(data.folder());
    if (ready.isPresent()
        && (named.isPresent()
            || ready.get().playable()
            || UsualCache.folder(System.getenv()).isEmpty())) {
      return ready.get();
    }
    Importer importer = new Importer(named.orElse(null), data.folder(), output);
    Optional<ClientCopy> earlier = importer.earlier().filter(ClientCopy::playable);
    if (earlier.isPresent()) {
      return earlier.get();
    }
    ClientImport.Result result = importer.run();
    Importer.describe(result).forEach(output::note);
    return result.copy();
  }

  private boolean loginTierRuns() {
    try (Store store = Store.open(data.folder())) {
      return new TierRegistry(store, InstantSource.system())
          .find(Tier.LOGIN, TierRegistry.ANY_REALM)
          .isPresent();
    }
  }

  private ClientProfile ownProfile() {
    try (Store store = Store.open(data.folder())) {
      PcAccount own =
          new PcAccounts(store, output)
              .namedOrNew(Objects.requireNonNullElse(account, USUAL_ACCOUNT));
      return ProfileOptions.onThisMachine(own, store);
    }
  }

  /** The client itself would only wait, and say nothing. */
  private static void requireAnswer(String login) {
    Address address =
        Hosts.resolveWithPort(login)
            .orElseThrow(
                () ->
                    CommandFailure.failed(
                        "the profile's server " + login + " has no IPv4 address."));
    TierProbe.failures(Map.of(Tier.LOGIN, address))
        .forEach(
            (tier, failure) -> {
              throw CommandFailure.failed(
                  "the server at %s cannot be joined: %s. Ask whether it runs, and see: dso-tool doctor --server %s"
                      .formatted(login, failure, login.substring(0, login.lastIndexOf(':'))));
            });
  }

  private int play(
      ClientLauncher launcher,
      ClientCopy copy,
      ClientProfile profile,
      List<String> preferences,
      StopSignal stop)
      throws IOException {
    output.note(
        "Starting revision %s as account %d, on %s. Close the game to stop."
            .formatted(copy.revision(), profile.accountId(), profile.login()));
    Path log = data.folder().resolve("client-" + profile.accountId() + ".log");
    OptionalInt status =
        launcher.run(
            copy,
            new ClientCommand(null, profile.arguments()).with(preferences).arguments(),
            log,
            stop);
    if (output.json()) {
      output.printJson(
          Json.object(
              "client", copy.folder(),
              "accountId", profile.accountId(),
              "login", profile.login(),
              "exitStatus", status.isPresent() ? status.getAsInt() : null));
    }
    if (status.orElse(0) != 0) {
      output.note(
          "The client ended with status " + status.getAsInt() + ". What it printed is in " + log);
      return Exit.FAILED;
    }
    return Exit.DONE;
  }
}
