package dsotool.emulator.pc.map;

import dsotool.emulator.host.Mailbox;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.net.Loop;
import dsotool.protocol.pc.value.Ticks;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Owns the instances of one loop, and ticks those that have players 25 times a second. */
final class InstanceHost {
  private static final long TICK_NANOS = Duration.ofMillis(Ticks.MILLIS).toNanos();

  private final Loop loop;
  private final Mailbox mailbox;
  private final BiConsumer<String, RuntimeException> faults;
  private final Scheduler.Alarm ticker;
  private final TickTimes times = new TickTimes();
  private final Map<MapInstance, Set<PlayerController>> players = new LinkedHashMap<>();

  /** {@code faults} may be called from this host's loop. */
  InstanceHost(Loop loop, Executor tickWrapper, BiConsumer<String, RuntimeException> faults) {
    this.loop = loop;
    this.faults = faults;
    mailbox = new Mailbox(loop);
    ticker = loop.scheduler().alarm(() -> tickWrapper.execute(this::tick));
  }

  /** By the same clock as the one that clients are told. */
  static int tickOf(Scheduler scheduler) {
    return (int) (scheduler.now() / TICK_NANOS);
  }

  /** From any thread. */
  void execute(Runnable task) {
    mailbox.execute(task);
  }

  /** From any thread but a loop's, since it waits. */
  <T> T call(Supplier<T> task) {
    return loop.call(task);
  }

  /**
   * Brings an instance that has stood empty up to the present, for a player who is about to enter.
   */
  void wake(MapInstance map) {
    if (!players.containsKey(map)) {
      advance(map, tickOf(loop.scheduler()));
    }
  }

  void add(MapInstance map, PlayerController player) {
    players.computeIfAbsent(map, unused -> new LinkedHashSet<>()).add(player);
    ticker.setNoLaterThan((tickOf(loop.scheduler()) + 1L) * TICK_NANOS);
  }

  void remove(MapInstance map, PlayerController player) {
    players.computeIfPresent(
        map, (unused, present) -> present.remove(player) && present.isEmpty() ? null : present);
  }

  /** From any thread but a loop's, since it waits. */
  WorldStatus status() {
    return call(
        () ->
            new WorldStatus(
                players.entrySet().stream()
                    .map(
                        each ->
                            new WorldStatus.Instance(
                                each.getKey().definition().id(),
                                each.getKey().definition().access().difficulty(),
                                each.getValue().size(),
                                each.getKey().creatureCount()))
                    .toList(),
                List.of(times.summary())));
  }

  private void tick() {
    long began = System.nanoTime();
    int tick = tickOf(loop.scheduler());
    if (!players.isEmpty()) {
      ticker.setAt((tick + 1L) * TICK_NANOS);
    }
    for (MapInstance map : List.copyOf(players.keySet())) {
      advance(map, tick);
      List.copyOf(players.getOrDefault(map, Set.of())).forEach(player -> player.finishTick(tick));
    }
    times.add(System.nanoTime() - began);
  }

  private void advance(MapInstance map, int tick) {
    try {
      map.advanceTo(tick);
    } catch (RuntimeException e) {
      faults.accept("a tick of " + map.definition().id() + " was cut short", e);
    }
  }
}
