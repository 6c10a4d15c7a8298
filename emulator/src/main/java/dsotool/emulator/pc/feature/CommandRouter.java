package dsotool.emulator.pc.feature;

import static java.util.Objects.requireNonNull;

import dsotool.emulator.pc.view.PlayerClient;
import dsotool.protocol.pc.command.Command;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** One handler for each class of command that a client sends to a map. */
public final class CommandRouter {
  private final Map<Class<?>, BiConsumer<PlayerClient, Command>> handlers = new HashMap<>();
  private final Set<Class<?>> unserved = new HashSet<>();

  /** A sealed type stands for all its subclasses. */
  public <C extends Command> void route(Class<C> type, BiConsumer<PlayerClient, C> handler) {
    for (Class<?> each :
        type.isSealed() ? List.of(type.getPermittedSubclasses()) : List.<Class<?>>of(type)) {
      if (handlers.put(each, (client, command) -> handler.accept(client, type.cast(command)))
          != null) {
        throw new IllegalArgumentException(each.getSimpleName() + " has two handlers");
      }
    }
  }

  /** For commands that need no answer. */
  public void ignore(List<Class<? extends Command>> types) {
    types.forEach(type -> route(type, (client, command) -> {}));
  }

  /** For commands that would need one. The log names the first of each that a client sends. */
  public void leaveUnserved(List<Class<? extends Command>> types) {
    unserved.addAll(types);
  }

  /** Whether somebody has decided what becomes of it. */
  public boolean knows(Class<?> type) {
    return handlers.containsKey(type) || unserved.contains(type);
  }

  public boolean serves(Command command) {
    return handlers.containsKey(command.getClass());
  }

  public void handle(PlayerClient client, Command command) {
    requireNonNull(handlers.get(command.getClass())).accept(client, command);
  }
}
