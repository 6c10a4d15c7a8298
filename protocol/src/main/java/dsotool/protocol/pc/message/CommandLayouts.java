package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U8;
import static dsotool.protocol.wire.Types.UNDECODED;
import static java.util.Objects.requireNonNull;

import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the catalog's layouts to one build's ids, for one direction. */
final class CommandLayouts {
  private static final int TERMINATOR = 0xFF;

  /** {@code name} is the table's own string, which a lookup by name matches at a glance. */
  private record Bound(int id, String name, boolean hasActor, CommandCatalog.Entry<?> entry) {
    @SuppressWarnings("unchecked") // Only a command of the entry's class has this id.
    Layout<Command> body() {
      return (Layout<Command>) entry.layout();
    }
  }

  private final Dialect dialect;
  private @Nullable Bound[] byId = {};
  private final Map<Class<?>, Bound> byClass = new HashMap<>();
  private final List<String> withoutId = new ArrayList<>();
  private final Function<Command, Integer> idOf = this::idOf;

  CommandLayouts(Dialect dialect) {
    this.dialect = dialect;
    for (CommandCatalog.Entry<?> entry : CommandCatalog.of(dialect)) {
      // A command that travels the wrong way stays unknown: named, but never parsed.
      if (entry.senders().contains(dialect.from())) {
        dialect
            .build()
            .commands()
            .named(entry.name())
            .ifPresentOrElse(id -> bind(id, entry), () -> withoutId.add(entry.name()));
      }
    }
  }

  /** The known commands that this build's table leaves without an id. */
  List<String> withoutId() {
    return List.copyOf(withoutId);
  }

  Set<Class<?>> types() {
    return Set.copyOf(byClass.keySet());
  }

  boolean canWrite(Command command) {
    return command instanceof UnknownCommand || byClass.containsKey(command.getClass());
  }

  String nameOf(Command command) {
    return command instanceof UnknownCommand unknown
        ? dialect.build().commands().nameOf(unknown.id())
        : bound(command).name;
  }

  /** An id and a body, as the client sends them. */
  Command bare(Fields<Command> f) {
    int id = f.field("commandId", U16, idOf);
    Bound bound = boundTo(id);
    if (bound == null) {
      return unknown(f, id);
    }
    f.note("command", bound.name);
    return f.inline(bound.body(), command -> command);
  }

  /** The server's form; in a batch each command ends with a terminator. */
  Layout<Addressed> addressed(boolean inBatch) {
    Function<Addressed, Integer> idOfCommand = addressed -> idOf(addressed.command());
    return f -> {
      int id = f.field("commandId", U16, idOfCommand);
      Bound bound = boundTo(id);
      if (bound == null) {
        return Addressed.general(f.inline(g -> unknown(g, id), Addressed::command));
      }
      f.note("command", bound.name);
      Command command = f.inline(bound.body(), Addressed::command);
      int actor = bound.hasActor ? f.field("actor", GameTypes.ACTOR, Addressed::actor) : 0;
      CommandCatalog.Tail<?> tail = bound.entry.suffix();
      Suffix suffix = tail == null ? null : suffix(f, tail);
      if (inBatch) {
        f.constant("terminator", U8, TERMINATOR);
      }
      return new Addressed(command, actor, suffix);
    };
  }

  private Command unknown(Fields<Command> f, int id) {
    f.note("command", dialect.build().commands().nameOf(id));
    return new UnknownCommand(
        id, f.field("undecoded", UNDECODED, command -> ((UnknownCommand) command).rest()));
  }

  private void bind(CommandId id, CommandCatalog.Entry<?> entry) {
    Bound bound = new Bound(id.id(), id.name(), !Boolean.FALSE.equals(id.hasActor()), entry);
    if (boundTo(id.id()) == null) {
      byId = Arrays.copyOf(byId, Math.max(byId.length, id.id() + 1));
      byId[id.id()] = bound;
      byClass.put(entry.type(), bound);
    } else {
      withoutId.add(entry.name());
    }
  }

  private @Nullable Bound boundTo(int id) {
    return id < byId.length ? byId[id] : null;
  }

  private int idOf(Command command) {
    return command instanceof UnknownCommand unknown ? unknown.id() : bound(command).id;
  }

  private Bound bound(Command command) {
    Bound bound = byClass.get(command.getClass());
    if (bound == null) {
      throw new IllegalArgumentException(
          command.getClass().getSimpleName() + " has no id from the " + dialect.from());
    }
    return bound;
  }

  private static <S extends Suffix> S suffix(Fields<Addressed> f, CommandCatalog.Tail<S> tail) {
    return f.inline(
        tail.layout(), addressed -> tail.type().cast(requireNonNull(addressed.suffix())));
  }
}
