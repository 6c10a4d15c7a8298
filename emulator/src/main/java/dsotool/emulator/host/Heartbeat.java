package dsotool.emulator.host;

import dsotool.emulator.store.Store;
import dsotool.emulator.store.StoreException;
import dsotool.net.Loop;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Each second, keeps a process's tiers listed in the registry and the store's file up to date. */
public final class Heartbeat {
  private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);

  private final Store store;
  private final TierRegistry registry;
  private final Supplier<List<Listing>> listings;
  private final Loop loop;
  private final Executor worker;
  private volatile boolean stopped;
  private volatile @Nullable String failure;

  public Heartbeat(
      Store store,
      TierRegistry registry,
      Supplier<List<Listing>> listings,
      Loop loop,
      Executor worker) {
    this.store = store;
    this.registry = registry;
    this.listings = listings;
    this.loop = loop;
    this.worker = worker;
  }

  /** The first beat is committed before this returns. */
  public void start() {
    registry.beat(listings.get());
    store.checkpoint();
    scheduleNext();
  }

  /** Done when the tiers are off the list. Should that fail, they drop off it by their silence. */
  public CompletableFuture<?> stop() {
    stopped = true;
    return CompletableFuture.runAsync(() -> registry.remove(listings.get()), worker);
  }

  /** Why the latest beat did not reach the store, if it did not. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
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
      registry.beat(listings.get());
      store.checkpoint();
      if (failure != null) {
        LOG.info("the store works again");
      }
      failure = null;
    } catch (StoreException e) {
      if (failure == null) {
        LOG.error("{} Trying again every second.", e.getMessage());
      }
      failure = String.valueOf(e.getMessage());
    }
    scheduleNext();
  }
}
