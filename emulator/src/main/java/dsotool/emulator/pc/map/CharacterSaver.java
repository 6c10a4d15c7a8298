package dsotool.emulator.pc.map;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.Leases;
import dsotool.emulator.pc.saved.SavedCharacter;
import dsotool.emulator.pc.world.Parts;
import java.time.Duration;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one leased character committed. One save is under way at a time, the newest state wins, and
 * a failed save is tried again until the store takes it.
 */
final class CharacterSaver {
  private static final Duration RETRY = Duration.ofSeconds(1);

  /** Hears of each save but the last. */
  interface Listener {
    /** {@code askedToReserve} says whether this was the save that a purchase waits for. */
    void committed(Parts character, Leases.Receipt receipt, boolean askedToReserve);

    void leaseLost();
  }

  private final TierContext context;
  private final Leases leases;
  private final Identity identity;
  private final Listener listener;
  private Parts committed;
  private Parts wanted;
  private OptionalInt toReserve = OptionalInt.empty();
  private @Nullable Runnable released;
  private boolean mustWrite;
  private boolean awaitsSettling;
  private boolean busy;
  private boolean failing;

  CharacterSaver(TierContext context, Leases leases, SavedCharacter loaded, Listener listener) {
    this.context = context;
    this.leases = leases;
    this.listener = listener;
    identity = loaded.identity();
    committed = loaded.parts();
    wanted = committed;
  }

  void save(Parts state) {
    wanted = state;
    if (!busy && !awaitsSettling && (mustWrite || !wanted.equals(committed))) {
      write();
    }
  }

  /**
   * Any save gives back what is set aside, so after this one none is made before {@link #settle}.
   */
  void reserve(Parts state, int andermant) {
    toReserve = OptionalInt.of(andermant);
    settle(state);
  }

  void settle(Parts state) {
    awaitsSettling = false;
    mustWrite = true;
    save(state);
  }

  /** The last save, which gives the lease up. {@code then} runs once it is committed. */
  void release(Parts state, Runnable then) {
    released = then;
    toReserve = OptionalInt.empty();
    settle(state);
  }

  private void write() {
    Parts before = committed;
    Parts state = wanted;
    OptionalInt reserve = toReserve;
    Runnable then = released;
    busy = true;
    mustWrite = false;
    context
        .blocking()
        .run(
            () -> leases.save(identity.id(), before, state, reserve, then != null),
            receipt -> {
              busy = false;
              failing = false;
              committed = state;
              if (then != null) {
                then.run();
                return;
              }
              if (reserve.isPresent() && released == null) {
                toReserve = OptionalInt.empty();
                awaitsSettling = true;
              }
              receipt.ifPresentOrElse(
                  held -> listener.committed(state, held, reserve.isPresent()),
                  listener::leaseLost);
              save(wanted);
            },
            this::retry);
  }

  private void retry(RuntimeException cause) {
    if (!failing) {
      context
          .log()
          .fault(identity.name() + " is not saved yet, and will be tried every second", cause);
    }
    failing = true;
    context.scheduler().after(RETRY, this::write);
  }
}
