package dsotool.emulator.pc.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Who listens to what. Events are handled at once, by the listeners in the order of their adding.
 * Listeners are added before any map runs, and all maps share them.
 */
public final class Events {
  private final Map<Class<?>, List<Consumer<WorldEvent>>> listeners = new HashMap<>();

  public <E extends WorldEvent> void listen(Class<E> type, Consumer<E> listener) {
    listeners
        .computeIfAbsent(type, unused -> new ArrayList<>())
        .add(event -> listener.accept(type.cast(event)));
  }

  void publish(WorldEvent event) {
    for (Consumer<WorldEvent> listener : listeners.getOrDefault(event.getClass(), List.of())) {
      listener.accept(event);
    }
  }
}
