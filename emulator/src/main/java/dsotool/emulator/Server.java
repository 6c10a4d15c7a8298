package dsotool.emulator;

import static java.util.Objects.requireNonNull;

import dsotool.captures.Recorder;
import dsotool.emulator.console.Answer;
import dsotool.emulator.console.OperatorConsole;
import dsotool.emulator.console.PlayerName;
import dsotool.emulator.host.BlockingExecutor;
import dsotool.emulator.host.ChatLog;
import dsotool.emulator.host.ChatLogFile;
import dsotool.emulator.host.CountingExecutor;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Heartbeat;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Listing;
import dsotool.emulator.host.PeerAddresses;
import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierLog;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.PcTiers;
import dsotool.emulator.pc.map.WorldStatus;
import dsotool.emulator.ps2.Ps2Tiers;
import dsotool.emulator.store.DailyBackups;
import dsotool.emulator.store.Store;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.protocol.Address;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tiers of one process, with their store, their heartbeat and their capture. */
public final class Server implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Server.class);
  private static final Duration SHUTDOWN_PATIENCE = Duration.ofSeconds(15);

  private record Started(TierContext context, RunningTier tier) {
    ServerStatus.TierLoad load() {
      return new ServerStatus.TierLoad(
          context.tier().id(), tier.address().toString(), tier.connections(), tier.backlog());
    }
  }

  private final Network network;
  private final ServerSettings settings;
  private final Store store;
  private final TierRegistry registry;
  private final PeerAddresses addresses;
  private final long startNumber;
  private final Map<String, CountingExecutor> workers = new LinkedHashMap<>();
  private final Executor storeWorker;
  private final OperatorConsole console = new OperatorConsole();
  private final DailyBackups backups;
  private final Loop frontLoop;
  private final SplittableRandom random;
  private final Map<Tier, Started> started = new EnumMap<>(Tier.class);
  private final AtomicBoolean closed = new AtomicBoolean();
  private ChatLog chatLog = ChatLog.OFF;
  private @Nullable Recorder recorder;
  private @Nullable PcTiers pc;
  private @Nullable Ps2Tiers ps2;
  private @Nullable Heartbeat heartbeat;

  private Server(Network network, ServerSettings settings) {
    this.network = network;
    this.settings = settings;
    store = Store.open(settings.data());
    registry = new TierRegistry(store, network.calendar(), settings.sharedFlags());
    addresses = new PeerAddresses(network, settings.hosting());
    startNumber = registry.nextStart();
    storeWorker = worker("store");
    backups = new DailyBackups(store, settings.backupDays(), network.calendar());
    frontLoop = network.newLoop("tiers");
    random = new SplittableRandom(settings.seed());
  }

  /** Returns once every tier listens. The network stays the caller's to close, after the server. */
  public static Server start(Network network, ServerSettings settings) throws IOException {
    Server server = new Server(network, settings);
    try {
      server.startTiers();
      return server;
    } catch (IOException | RuntimeException e) {
      server.close();
      throw e;
    }
  }

  /** Where a tier of this process listens. */
  public Address address(Tier tier) {
    return requireNonNull(started.get(tier), tier.id()).tier.address();
  }

  /** The {@code host:port} of a tier in this process or in another that shares the store. */
  public Optional<String> find(Tier tier) {
    return Optional.ofNullable(started.get(tier))
        .map(this::listingOf)
        .or(() -> registry.find(tier, TierRegistry.ANY_REALM))
        .map(Listing::address);
  }

  public Path storeFile() {
    return store.file();
  }

  /** Why the capture lacks payloads, if it does. */
  public Optional<String> captureLoss() {
    return Optional.ofNullable(recorder).flatMap(Recorder::loss);
  }

  /** The PC tiers, if any of them runs here. */
  public Optional<PcTiers> pc() {
    return Optional.ofNullable(pc);
  }

  /** The PS2 tiers, if any of them runs here. */
  public Optional<Ps2Tiers> ps2() {
    return Optional.ofNullable(ps2);
  }

  /** Runs one line of the operator's console, from any thread but a loop's. */
  public Answer operate(String line) {
    return console.run(line);
  }

  /** From any thread but a loop's. It does not wait for the store. */
  public ServerStatus status() {
    WorldStatus world =
        pc().flatMap(PcTiers::worldStatus).orElse(new WorldStatus(List.of(), List.of()));
    Map<String, Integer> queues = new LinkedHashMap<>();
    workers.forEach((name, worker) -> queues.put(name, worker.waiting()));
    return new ServerStatus(
        ProcessHandle.current().pid(),
        frontLoop.call(() -> Duration.ofNanos(frontLoop.scheduler().now()).toSeconds()),
        started.values().stream().map(each -> each.context.loop().call(each::load)).toList(),
        console.players().stream().map(each -> new PlayerName(each.game(), each.name())).toList(),
        world.instances(),
        world.ticks(),
        queues,
        new ServerStatus.StoreState(
            store.file().toString(),
            store.file().toFile().length(),
            requireNonNull(heartbeat).failure().orElse(null),
            backups.latest().map(Path::toString).orElse(null)));
  }

  @Override
  public void close() {
    if (!stop()) {
      LOG.error("gave up waiting for the last saves; the ones before them are whole");
    }
  }

  /** Saves everything, says goodbye to every client, and waits for both. False if it gave up. */
  public boolean stop() {
    if (closed.getAndSet(true)) {
      return true;
    }
    started.values().forEach(each -> each.context.loop().execute(each.tier::shutDown));
    boolean finished =
        network.runUntil(
            () ->
                started.values().stream()
                    .allMatch(each -> each.context.loop().call(each.tier::isIdle)),
            SHUTDOWN_PATIENCE);
    started.values().forEach(each -> each.context.loop().execute(each.tier::close));
    if (heartbeat != null) {
      network.runUntil(heartbeat.stop()::isDone, SHUTDOWN_PATIENCE);
    }
    if (recorder != null) {
      recorder.close();
    }
    store.close();
    return finished;
  }

  private void startTiers() throws IOException {
    if (settings.capture() != null) {
      recorder = new Recorder(settings.capture(), worker("capture"));
    }
    if (settings.chatLog() != null) {
      chatLog = new ChatLogFile(settings.chatLog(), worker("chat-log"), network.calendar());
    }
    console.add("status", words -> new Answer(Answer.Outcome.DONE, status().lines()));
    new Moderation(store, network.calendar()).addTo(console);
    for (Tier tier : new TreeSet<>(settings.hosting().ports().keySet())) {
      TierContext context = hostFor(tier);
      Function<TierContext, RunningTier> starter = starterFor(tier.game());
      RunningTier running = context.loop().call(() -> starter.apply(context));
      started.put(tier, new Started(context, running));
    }
    heartbeat =
        new Heartbeat(
            store,
            registry,
            () -> started.values().stream().map(this::listingOf).toList(),
            frontLoop,
            storeWorker);
    heartbeat.start();
    addresses.follow(frontLoop, network.newWorker("names"));
    if (settings.backupDays() > 0) {
      backups.follow(frontLoop, worker("backups"));
    }
    nameMissingCompanions();
  }

  private CountingExecutor worker(String name) {
    return workers.computeIfAbsent(name, unused -> new CountingExecutor(network.newWorker(name)));
  }

  private Listing listingOf(Started own) {
    Hosting hosting = settings.hosting();
    return new Listing(
        own.context.token(),
        own.context.tier(),
        hosting.advertisedHost(),
        own.tier.address().port(),
        addresses.advertisedIp(),
        hosting.bindIp(),
        own.tier.realm(),
        own.tier.instanceId(),
        startNumber);
  }

  private Function<TierContext, RunningTier> starterFor(Game game) {
    return switch (game) {
      case PC -> {
        pc = pc != null ? pc : new PcTiers(settings.pc().apply(store));
        yield pc::start;
      }
      case PS2 -> {
        ps2 = ps2 != null ? ps2 : new Ps2Tiers(settings.ps2(), worker("passwords"));
        yield ps2::start;
      }
    };
  }

  private TierContext hostFor(Tier tier) {
    // The busy tiers have a thread each, so that a crowd at the door cannot delay a tick or a race.
    Loop loop =
        switch (tier) {
          case MAP, LOBBY, RELAY -> network.newLoop(tier.id());
          default -> frontLoop;
        };
    return new TierContext(
        tier,
        UUID.randomUUID().toString(),
        settings.hosting(),
        addresses,
        network,
        loop,
        new BlockingExecutor(storeWorker, loop),
        store,
        registry,
        new TierLog(tier, loop.scheduler()),
        chatLog,
        console,
        network.calendar(),
        random.split(),
        // A household's name look-ups are no game traffic.
        tier == Tier.DNS ? null : recorder);
  }

  private void nameMissingCompanions() {
    List<Tier> missing =
        started.keySet().stream()
            .flatMap(tier -> Tier.of(tier.game()).stream())
            .distinct()
            .filter(tier -> find(tier).isEmpty())
            .toList();
    if (!missing.isEmpty()) {
      LOG.warn(
          "not running yet: {}. Start with: {}",
          missing.stream().map(Tier::id).collect(Collectors.joining(", ")),
          registry.commandToStart(missing));
    }
  }
}
