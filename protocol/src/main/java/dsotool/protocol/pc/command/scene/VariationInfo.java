package dsotool.protocol.pc.command.scene;

import static dsotool.protocol.wire.Types.BLOB;
import static dsotool.protocol.wire.Types.I32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Creates objects that the client's copy of the scene lacks. */
public record VariationInfo(List<Variation> entities) implements Command {
  public static final Layout<VariationInfo> LAYOUT =
      f -> new VariationInfo(f.field("entities", Variation.LAYOUT.list(), VariationInfo::entities));

  public record Variation(Bits guid, int eventSetRow) {
    public static final int ALWAYS = -1;

    static final Layout<Variation> LAYOUT =
        f ->
            new Variation(
                f.field("guid", BLOB, Variation::guid),
                f.field("eventSetRow", I32, Variation::eventSetRow));
  }
}
