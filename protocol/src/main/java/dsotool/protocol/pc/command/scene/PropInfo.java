package dsotool.protocol.pc.command.scene;

import static dsotool.protocol.wire.Types.BLOB;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.I32;
import static dsotool.protocol.wire.Types.I8;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Creates the props that the client does not know, and updates the others. */
public record PropInfo(List<Prop> props) implements Command {
  public static final Layout<PropInfo> LAYOUT =
      f -> new PropInfo(f.field("props", Prop.LAYOUT.list(), PropInfo::props));

  /**
   * A chest, a lever or the like.
   *
   * @param guid all zeros to create it; any other binds it to the scene
   */
  public record Prop(
      int prop,
      String template,
      Bits guid,
      int variant,
      int state,
      int tick,
      Vec3 position,
      float heading,
      String operation,
      String quest,
      int unk58,
      int indication,
      int task) {
    static final Layout<Prop> LAYOUT =
        f ->
            new Prop(
                f.field("prop", GameTypes.SERIAL, Prop::prop),
                f.field("template", STR, Prop::template),
                f.field("guid", BLOB, Prop::guid),
                f.field("variant", I32, Prop::variant),
                f.field("state", I8, Prop::state),
                f.field("tick", GameTypes.TICK, Prop::tick),
                f.field("position", Vec3.LAYOUT, Prop::position),
                f.field("heading", F32, Prop::heading),
                f.field("operation", STR, Prop::operation),
                f.field("quest", STR, Prop::quest),
                f.field("unk58", U8, Prop::unk58),
                f.field("indication", I8, Prop::indication),
                f.field("task", I32, Prop::task));
  }
}
