package dsotool.emulator.host;

import dsotool.emulator.store.StoreException;
import dsotool.net.Loop;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a process's tiers listed in the directory until it is stopped. */
public final class Heartbeat {
  private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);

  private final Directory directory;
  private final List<Directory.Listing> listings;
  private final Loop loop;
  private final Executor worker;
  private volatile boolean stopped;
  private boolean failing;

  private Heartbeat(
      Directory directory, List<Directory.Listing> listings, Loop loop, Executor worker) {
    this.directory = directory;
    this.listings = listings;
    this.loop = loop;
    this.worker = worker;
  }

  /** The first beat is committed before this returns. */
  public static Heartbeat start(
      Directory directory, List<Directory.Listing> listings, Loop loop, Executor worker) {
    directory.beat(listings);
    Heartbeat heartbeat = new Heartbeat(directory, listings, loop, worker);
    heartbeat.scheduleNext();
    return heartbeat;
  }

  /** Done when the tiers are off the list. Should that fail, they drop off it by their silence. */
  public CompletableFuture<?> stop() {
    stopped = true;
    return CompletableFuture.runAsync(() -> directory.remove(listings), worker);
  }

  private void scheduleNext() {
    loop.execute(() -> loop.agenda().after(Directory.HEARTBEAT, () -> worker.execute(this::beat)));
  }

  private void beat() {
    if (stopped) {
      return;
    }
    try {
      directory.beat(listings);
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
