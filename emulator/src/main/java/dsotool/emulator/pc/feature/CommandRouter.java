package dsotool.emulator.pc.feature;

import static java.util.Objects.requireNonNull;

import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.protocol.pc.command.Command;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** One handler for each class of command that a client sends to a map. */
public final class CommandRouter {
  private final Map<Class<?>, BiConsumer<PlayerClient, Command>> handlers = new HashMap<>();
  private final Map<Class<?>, List<BiPredicate<PlayerClient, Command>>> partHandlers =
      new HashMap<>();
  private final Set<Class<?>> unserved = new HashSet<>();
  private final Map<String, Command> standIns = new HashMap<>();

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

  /** A request beyond the player's allowance gets no answer. */
  public <C extends Command> void route(
      Class<C> type, Allowance allowance, BiConsumer<PlayerClient, C> handler) {
    route(
        type,
        (client, command) -> {
          if (allowance.take(client.player())) {
            handler.accept(client, command);
          }
        });
  }

  /**
   * For a command whose layout is a guess: one of this class name that does not fit is taken as
   * this.
   */
  public void takeMalformedAs(String name, Command standIn) {
    standIns.put(name, standIn);
  }

  public Optional<Command> standInFor(String name) {
    return Optional.ofNullable(standIns.get(name));
  }

  /** Takes some commands of a class from its handler, for a class that serves several features. */
  public <C extends Command> void routeSome(
      Class<C> type, Predicate<C> test, BiConsumer<PlayerClient, C> handler) {
    partHandlers
        .computeIfAbsent(type, unused -> new ArrayList<>())
        .add(
            (client, command) -> {
              boolean taken = test.test(type.cast(command));
              if (taken) {
                handler.accept(client, type.cast(command));
              }
              return taken;
            });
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
    for (BiPredicate<PlayerClient, Command> part :
        partHandlers.getOrDefault(command.getClass(), List.of())) {
      if (part.test(client, command)) {
        return;
      }
    }
    requireNonNull(handlers.get(command.getClass())).accept(client, command);
  }
}
