package dsotool.cli.serve;

import static java.util.Objects.requireNonNull;

import dsotool.cli.db.ClientDataOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.BuildOptions;
import dsotool.cli.options.ClientProgram;
import dsotool.db.GameData;
import dsotool.db.check.Checkup;
import dsotool.db.load.ClientData;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Realm;
import dsotool.emulator.pc.session.AccessSettings;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.store.Store;
import dsotool.protocol.Address;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.raknet.RakSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of the PC tiers. */
final class PcOptions {

  @Mixin ClientDataOptions clientData;
  @Mixin BuildOptions builds;
  @Mixin WorldOptions world;

  @Option(
      names = "--sample",
      description =
          "Serve the sample world, even if a client's data is found or the store was played on"
              + " one.")
  boolean sample;

  @Option(
      names = "--pace",
      paramLabel = "N",
      description = "Datagrams a second for each connection; 0 for no limit. Default: 300.")
  int pace = RakSettings.DEFAULT_PACE;

  @Option(
      names = "--schedule-delay",
      paramLabel = "S",
      description = "Seconds between the roster and the event schedule. Default: 8.")
  double scheduleDelay = (double) CharacterTier.Settings.DEFAULT.scheduleDelay().toSeconds();

  @Option(
      names = "--shop-offers",
      paramLabel = "N",
      description = "How many offers the shop shows. Default: 5.")
  int offers = Shop.DEFAULT.offers();

  @Option(names = "--shop-price", paramLabel = "P", description = "The price of each. Default: 0.")
  float price = Shop.DEFAULT.price();

  @Option(
      names = "--instance-id",
      paramLabel = "N",
      description = "The client's -instanceid. Default: 1.")
  int instanceId = PcSettings.DEFAULT_INSTANCE_ID;

  PcSettings settings(Hosting hosting, @Nullable AccountMode accounts, Store store) {
    boolean open =
        accounts != null
            ? accounts == AccountMode.OPEN
            : new Address(hosting.bindIp(), 0).isLoopback();
    Logger log = LoggerFactory.getLogger(PcOptions.class);
    BuildChoice choice =
        builds.choice(
            () ->
                clientData
                    .executable()
                    .filter(program -> !sample)
                    .flatMap(
                        program ->
                            ClientProgram.buildOf(
                                program,
                                requireNonNull(store.file().toAbsolutePath().getParent()),
                                log::info,
                                log::warn)));
    List<String> unsendable = choice.usual().fromServer().commandsWithoutId();
    if (!unsendable.isEmpty()) {
      log.warn(
          "the ids of these belong to other commands, so they are never sent: {}",
          String.join(", ", unsendable));
    }
    AccessSettings admission =
        new AccessSettings(open, choice, Bounds.check("--pace", pace, 0, 1_000_000));
    Shop shop =
        new Shop(
            Bounds.check("--shop-offers", offers, 0, Shop.MAX_OFFERS),
            Bounds.check("--shop-price", price, 0, 1_000_000));
    CharacterTier.Settings selection =
        new CharacterTier.Settings(Bounds.seconds("--schedule-delay", scheduleDelay, 3600), shop);
    Bounds.check("--instance-id", instanceId, 0, Integer.MAX_VALUE);
    GameData data = data(store);
    List<String> problems = Checkup.problemsOf(data);
    if (!problems.isEmpty()) {
      throw CommandFailure.badInput(
          data.description()
              + " cannot be served: "
              + problems.get(0)
              + " See more with: dso-tool db check");
    }
    return new PcSettings(data, admission, selection, world.settings(data, shop), instanceId);
  }

  /** Falling back would show every player an empty roster, as if the characters were lost. */
  private GameData data(Store store) {
    if (sample && clientData.isGiven()) {
      throw CommandFailure.badInput(
          "--sample and --client or --db both name the data. Give one of them.");
    }
    GameData data = sample ? ClientData.loadSample() : clientData.load();
    if (data.isSample()
        && !sample
        && !clientData.isGiven()
        && new Characters(store).countIn(Realm.CLIENT) > 0) {
      throw CommandFailure.badInput(
          store.file()
              + " has characters that were made with a client's data, and none was found. Name it"
              + " with --client DIR, or serve the sample world with --sample.");
    }
    return data;
  }
}
