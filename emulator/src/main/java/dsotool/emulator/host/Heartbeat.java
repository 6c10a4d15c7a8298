package dsotool.emulator.host;

import dsotool.emulator.store.StoreException;
import dsotool.net.Loop;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a process's tiers listed in the registry until it is stopped. */
public final class Heartbeat {
  private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);

  private final TierRegistry registry;
  private final List<TierRegistry.Listing> listings;
  private final Loop loop;
  private final Executor worker;
  private volatile boolean stopped;
  private boolean failing;

  private Heartbeat(
      TierRegistry registry, List<TierRegistry.Listing> listings, Loop loop, Executor worker) {
    this.registry = registry;
    this.listings = listings;
    this.loop = loop;
    this.worker = worker;
  }

  /** The first beat is committed before this returns. */
  public static Heartbeat start(
      TierRegistry registry, List<TierRegistry.Listing> listings, Loop loop, Executor worker) {
    registry.beat(listings);
    Heartbeat heartbeat = new Heartbeat(registry, listings, loop, worker);
    heartbeat.scheduleNext();
    return heartbeat;
  }

  /** Done when the tiers are off the list. Should that fail, they drop off it by their silence. */
  public CompletableFuture<?> stop() {
    stopped = true;
    return CompletableFuture.runAsync(() -> registry.remove(listings), worker);
  }

  private void scheduleNext() {
    loop.execute(
        () -> loop.scheduler().after(TierRegistry.HEARTBEAT, () -> worker.execute(this::beat)));
  }

  private void beat() {
    if (stopped) {
      return;
    }
    try {
      registry.beat(listings);
      if (failing) {
        LOG.info("the store works again");
      }
      failing = false;
    } catch (StoreException e) {
      if (!failing) {
        LOG.error("{} Trying again every second.", e.getMessage());
      }
      failing = true;
    }
    scheduleNext();
  }
}
