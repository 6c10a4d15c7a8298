package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Bits;
import java.util.List;

/** Creates objects that the client's copy of the scene lacks. */
public record VariationInfo(List<Variation> entities) implements Command {

  public record Variation(Bits guid, int eventSetRow) {
    public static final int ALWAYS = -1;
  }
}
