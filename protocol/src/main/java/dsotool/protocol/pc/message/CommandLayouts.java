package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U8;
import static dsotool.protocol.wire.Types.UNDECODED;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.OtherCommand;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.layout.CommandDefinition;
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

/** Finds the layout for an id or a command, in one build and for one direction. */
final class CommandLayouts {
  private static final int TERMINATOR = 0xFF;

  private final ClientBuild build;
  private final Side from;
  private @Nullable BoundCommand[] byId = {};
  private final Map<Class<?>, BoundCommand> byClass = new HashMap<>();
  private final Map<String, BoundCommand> byName = new HashMap<>();
  private final List<String> withoutId = new ArrayList<>();

  /** A command that travels the wrong way stays unknown: named, but never parsed. */
  CommandLayouts(ClientBuild build, Side from, Map<String, Class<? extends Command>> records) {
    this.build = build;
    this.from = from;
    for (CommandDefinition command : build.layouts().commands(from)) {
      Class<? extends Command> record = records.get(command.name());
      CommandId id = build.idOf(command).orElse(null);
      if (id != null && boundTo(id.id()) == null) {
        BoundCommand bound = new BoundCommand(build, from, command, id, record);
        byId = id.id() < byId.length ? byId : Arrays.copyOf(byId, 2 * id.id() + 1);
        byId[id.id()] = bound;
        byName.put(command.name(), bound);
        if (record != null) {
          byClass.put(record, bound);
        }
      } else if (record != null) {
        withoutId.add(command.name() + "Command");
      }
    }
  }

  /** The commands with a Java record that this build's table leaves without an id. */
  List<String> withoutId() {
    return List.copyOf(withoutId);
  }

  Set<Class<?>> types() {
    return Set.copyOf(byClass.keySet());
  }

  boolean canWrite(Command command) {
    return command instanceof UnknownCommand || find(command) != null;
  }

  String nameOf(Command command) {
    return command instanceof UnknownCommand unknown
        ? build.commands().nameOf(unknown.id())
        : bound(command).className;
  }

  @Nullable BoundCommand boundTo(int id) {
    return id < byId.length ? byId[id] : null;
  }

  /** An id and what follows it. In a batch, a terminator ends it. */
  Layout<Addressed> layout(boolean inBatch) {
    Function<Addressed, Integer> idOf =
        addressed ->
            addressed.command() instanceof UnknownCommand unknown
                ? unknown.id()
                : bound(addressed.command()).id;
    return f -> {
      int id = f.field("commandId", U16, idOf);
      BoundCommand bound = boundTo(id);
      // Bits that are given as they are stay so, whatever layout their id has.
      if (bound == null
          || (f instanceof Fields.Writing<Addressed> writing
              && writing.source().command() instanceof UnknownCommand)) {
        f.note("command", build.commands().nameOf(id));
        return Addressed.general(
            new UnknownCommand(
                id,
                f.field("undecoded", UNDECODED, each -> ((UnknownCommand) each.command()).rest())));
      }
      Addressed addressed = bound.describe(f);
      if (inBatch) {
        f.constant("terminator", U8, TERMINATOR);
      }
      return addressed;
    };
  }

  private @Nullable BoundCommand find(Command command) {
    return command instanceof OtherCommand other
        ? byName.get(other.name())
        : byClass.get(command.getClass());
  }

  private BoundCommand bound(Command command) {
    BoundCommand bound = find(command);
    if (bound == null) {
      throw new IllegalArgumentException(
          command.getClass().getSimpleName() + " has no id from the " + from);
    }
    return bound;
  }
}
