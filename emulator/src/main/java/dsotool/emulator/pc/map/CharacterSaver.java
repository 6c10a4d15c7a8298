package dsotool.emulator.pc.map;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.saved.Leases;
import dsotool.emulator.pc.saved.SavedCharacter;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one leased character committed. One save is under way at a time, the newest state wins, and
 * a failed save is tried again until the store takes it.
 */
final class CharacterSaver {
  private static final Duration RETRY = Duration.ofSeconds(1);

  private final TierContext context;
  private final Leases leases;
  private final Runnable leaseLost;
  private SavedCharacter committed;
  private SavedCharacter wanted;
  private @Nullable Runnable released;
  private boolean busy;
  private boolean failing;

  CharacterSaver(TierContext context, Leases leases, SavedCharacter loaded, Runnable leaseLost) {
    this.context = context;
    this.leases = leases;
    this.leaseLost = leaseLost;
    committed = loaded;
    wanted = loaded;
  }

  void save(SavedCharacter state) {
    wanted = state;
    if (!busy) {
      write();
    }
  }

  /** The last save, which gives the lease up. {@code then} runs once it is committed. */
  void release(SavedCharacter state, Runnable then) {
    released = then;
    save(state);
  }

  private void write() {
    SavedCharacter before = committed;
    SavedCharacter state = wanted;
    Runnable then = released;
    busy = true;
    context
        .blocking()
        .run(
            () -> leases.save(before, state, then != null),
            held -> {
              busy = false;
              failing = false;
              committed = state;
              if (then != null) {
                then.run();
              } else if (released != null || !wanted.equals(state)) {
                write();
              } else if (!held) {
                leaseLost.run();
              }
            },
            this::retry);
  }

  private void retry(RuntimeException cause) {
    if (!failing) {
      context
          .log()
          .fault(
              committed.identity().name() + " is not saved yet, and will be tried every second",
              cause);
    }
    failing = true;
    context.scheduler().after(RETRY, this::write);
  }
}
