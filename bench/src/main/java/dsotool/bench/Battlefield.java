package dsotool.bench;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.FreePlay;
import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.map.Point;
import dsotool.db.template.Monster;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.WorldFile;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.protocol.Address;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.SessionId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;

/**
 * The sample world with creatures and bots spread evenly over one disc. Every creature is awake: it
 * is in some bot's sight, and it patrols when it is not fighting.
 *
 * @param groundEach square units for each creature
 */
record Battlefield(int players, int creatures, double groundEach) {
  static final GameData DATA = ClientData.loadSample();
  private static final double PATROL_RADIUS = 4;

  /** Fights last a while, and few bots die, so that the load stays even. */
  private static final Tuning TUNING = new Tuning(null, null, PATROL_RADIUS, 150, null, 1);

  /** Times each tick: the world, the commands for every player, and their encoding. */
  Server serve(Network network, Path folder, Histogram tickNanos) throws IOException {
    String map = DATA.startingMap().id();
    Monster kind = DATA.monsters().all().get(0);
    List<Spawn> spawns =
        IntStream.range(0, creatures)
            .mapToObj(i -> new Spawn(kind, 1, Ground.spread(centre(), i, 0, groundEach), 0, 1))
            .toList();
    Content content = Content.replacing(map, spawns, Map.of());
    PcSettings settings =
        PcSettings.defaults(DATA)
            .with(
                new MapTier.Settings(
                    null,
                    WorldFile.fixed(content),
                    TUNING,
                    Shop.DEFAULT,
                    1,
                    tick -> {
                      long start = System.nanoTime();
                      tick.run();
                      tickNanos.recordValue(System.nanoTime() - start);
                    }));
    return Server.start(
        network,
        new ServerSettings(Hosting.onFreePorts(Tier.of(Game.PC)), folder, null, 1, () -> settings));
  }

  /** All of them play on until {@code length} after the last has set out. */
  List<CompletableFuture<Bot.Report>> play(
      Loop loop, Address login, Duration stagger, Duration length) {
    return play(loop, login, stagger, length, bot -> {});
  }

  /** {@code made} is shown each bot before it starts. */
  List<CompletableFuture<Bot.Report>> play(
      Loop loop, Address login, Duration stagger, Duration length, Consumer<Bot> made) {
    Launch.Dialects dialects = Launch.Dialects.of(ClientBuild.REL261);
    return IntStream.rangeClosed(1, players)
        .mapToObj(
            n -> {
              Launch launch =
                  new Launch(
                      login, null, Bot.accountOf(n), new SessionId(new UUID(0, n)), dialects, DATA);
              Point home = Ground.spread(centre(), n - 1, 0, groundEach * creatures / players);
              Bot bot = new Bot(loop, launch, n, Bot.nameOf(n), line -> {});
              made.accept(bot);
              return FreePlay.start(
                  bot,
                  stagger.multipliedBy(n),
                  length.plus(stagger.multipliedBy((long) players - n)),
                  false,
                  0,
                  new SplittableRandom(n),
                  home);
            })
        .toList();
  }

  private static Point centre() {
    return DATA.maps().load(DATA.startingMap().id()).origin().orElseThrow();
  }
}
