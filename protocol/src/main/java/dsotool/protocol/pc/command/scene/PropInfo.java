package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Bits;
import java.util.List;

/** Creates the props that the client does not know, and updates the others. */
public record PropInfo(List<Prop> props) implements Command {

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
      int task) {}
}
