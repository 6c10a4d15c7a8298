package dsotool.emulator.pc.social;

import static java.util.Objects.requireNonNull;

import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import java.util.function.Consumer;

/**
 * A player's way to the store from its map's thread. The work runs on the store's thread, in the
 * order of asking. Its result comes back to the map, unless the player has left by then.
 */
public interface SharedStore {
  Key<SharedStore> KEY = new Key<>("shared store");

  <T> void run(boolean writes, Caller.Work<T> work, Consumer<T> then);

  static SharedStore of(Player player) {
    return requireNonNull(player.attachments().find(KEY));
  }

  default <T> void read(Caller.Work<T> work, Consumer<T> then) {
    run(false, work, then);
  }

  default <T> void write(Caller.Work<T> work, Consumer<T> then) {
    run(true, work, then);
  }

  default void change(Caller.Change change) {
    write(
        caller -> {
          change.run(caller);
          return true;
        },
        done -> {});
  }
}
