package dsotool.protocol.pc.message;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.OtherCommand;
import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.Holder;
import dsotool.protocol.pc.layout.Holders;
import dsotool.protocol.pc.layout.RecordMaker;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One command's layout, joined to its id and to its Java records, for one direction. */
final class BoundCommand {
  final int id;

  /** The table's own string, which a lookup by name matches at a glance. */
  final String className;

  private final String name;
  private final Supplier<Prepared> prepare;

  /** Made at first use, since a run meets few of the commands. Two threads may each make one. */
  private @Nullable Prepared prepared;

  private record Prepared(
      CommandForm form,
      Layout<Object> layout,
      @Nullable RecordMaker<? extends Command> body,
      @Nullable RecordMaker<? extends Suffix> suffix) {}

  /** With no {@code record}, it is read as an {@link OtherCommand}. */
  BoundCommand(
      ClientBuild build,
      Side from,
      CommandDefinition definition,
      CommandId id,
      @Nullable Class<? extends Command> record) {
    this.id = id.id();
    className = id.name();
    name = definition.name();
    Class<? extends Suffix> suffix =
        record != null && from == Side.SERVER ? CommandCatalog.SUFFIXES.get(name) : null;
    prepare =
        () -> {
          CommandForm form = build.formOf(definition, from);
          return new Prepared(
              form,
              form.fields().layout(),
              record == null ? null : new RecordMaker<>(record),
              suffix == null ? null : new RecordMaker<>(suffix));
        };
  }

  CommandForm form() {
    return prepared().form;
  }

  /** All that follows the id. */
  Addressed describe(Fields<Addressed> f) {
    Prepared command = prepared();
    String actor = command.form.actor();
    f.note("command", className);
    Object read = f.inline(command.layout, addressed -> partsOf(addressed, actor));
    if (f instanceof Fields.Writing<Addressed> writing) {
      return writing.source();
    }
    Holder values = (Holder) read;
    return new Addressed(
        command.body == null ? new OtherCommand(name, values) : command.body.make(values),
        actor != null && values.get(actor) instanceof Integer about ? about : 0,
        command.suffix == null ? null : command.suffix.make(values));
  }

  private static Holders.Parts partsOf(Addressed addressed, @Nullable String actor) {
    Object body =
        addressed.command() instanceof OtherCommand other ? other.fields() : addressed.command();
    return new Holders.Parts(actor, addressed.actor(), body, addressed.suffix());
  }

  private Prepared prepared() {
    Prepared ready = prepared;
    if (ready == null) {
      ready = prepare.get();
      prepared = ready;
    }
    return ready;
  }
}
