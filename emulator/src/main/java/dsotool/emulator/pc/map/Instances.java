package dsotool.emulator.pc.map;

import dsotool.db.ground.Terrain;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapInfo;
import dsotool.emulator.host.BlockingExecutor;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.WorldContext;
import dsotool.net.Loop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The tier's list of instances. Each is built on a worker when it is first needed, and goes with
 * its last user.
 */
final class Instances {
  /** The party of an instance that everyone shares. */
  private static final int PUBLIC = 0;

  /** A private instance has a party above 0, and a match one below. */
  record InstanceKey(String map, int difficulty, int party) {
    InstanceKey(MapAccess access, int party) {
      this(access.map().id(), access.difficulty(), party);
    }
  }

  private static final class Entry {
    final CompletableFuture<HostedMap> map = new CompletableFuture<>();
    final InstanceHost host;
    int users;

    Entry(InstanceHost host) {
      this.host = host;
    }
  }

  private final TierContext context;
  private final WorldContext world;
  private final BlockingExecutor loader;
  private final List<InstanceHost> hosts = new ArrayList<>();
  private final Map<InstanceKey, Entry> entries = new HashMap<>();
  private final Set<MapInfo> withoutMesh = new HashSet<>();
  private int parties;

  /** The last of the loops is the tier's own. */
  Instances(TierContext context, WorldContext world, int loops, Executor tickWrapper) {
    this.context = context;
    this.world = world;
    loader = new BlockingExecutor(context.network().newWorker("maps"), context.loop());
    for (int number = 1; number <= loops; number++) {
      Loop loop = number == loops ? context.loop() : context.network().newLoop("map-" + number);
      hosts.add(
          new InstanceHost(
              loop,
              tickWrapper,
              (doing, cause) -> context.loop().execute(() -> context.log().fault(doing, cause))));
    }
  }

  /** On a private map it is one that the group is in already, or else a new one. */
  InstanceKey keyFor(MapAccess access, Stream<InstanceKey> ofGroup) {
    if (!access.map().isPrivate() || !world.content().get().privateDungeons()) {
      return new InstanceKey(access, PUBLIC);
    }
    return ofGroup
        .filter(key -> key.party > PUBLIC && key.equals(new InstanceKey(access, key.party)))
        .findFirst()
        .orElseGet(() -> new InstanceKey(access, ++parties));
  }

  static InstanceKey keyOfMatch(MapAccess access, int match) {
    return new InstanceKey(access, -match);
  }

  /**
   * It is completed on the tier's loop. Call {@link #release} once for each call, even if it fails.
   */
  CompletableFuture<HostedMap> acquire(InstanceKey key, MapAccess access, int playerLevel) {
    Entry entry = entries.get(key);
    if (entry == null) {
      entry = load(access, playerLevel);
      entries.put(key, entry);
    }
    entry.users++;
    return entry.map;
  }

  void release(InstanceKey key) {
    entries.computeIfPresent(key, (unused, entry) -> --entry.users == 0 ? null : entry);
  }

  /** From any thread but a loop's, since it waits. */
  WorldStatus status() {
    List<WorldStatus> each = hosts.stream().map(InstanceHost::status).toList();
    return new WorldStatus(
        each.stream().flatMap(host -> host.instances().stream()).toList(),
        each.stream().flatMap(host -> host.ticks().stream()).toList());
  }

  private Entry load(MapAccess access, int playerLevel) {
    Entry entry = new Entry(Collections.min(hosts, Comparator.comparingInt(this::usersOf)));
    RandomGenerator random = context.random().split();
    int tick = InstanceHost.tickOf(context.scheduler());
    long began = context.scheduler().nowMillis();
    loader.run(
        () -> new HostedMap(new MapInstance(world, access, playerLevel, random, tick), entry.host),
        hosted -> {
          if (hosted.instance().terrain() instanceof Terrain.Open open
              && withoutMesh.add(access.map())) {
            context
                .log()
                .info("creatures on " + access.map().id() + " know no walls: " + open.reason());
          }
          context
              .log()
              .debug(
                  access.id()
                      + " is ready in "
                      + (context.scheduler().nowMillis() - began)
                      + " ms");
          entry.map.complete(hosted);
        },
        entry.map::completeExceptionally);
    return entry;
  }

  private int usersOf(InstanceHost host) {
    return entries.values().stream()
        .filter(entry -> entry.host == host)
        .mapToInt(entry -> entry.users)
        .sum();
  }
}
