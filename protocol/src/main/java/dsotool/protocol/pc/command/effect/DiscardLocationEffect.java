package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** An effect on the ground ends. */
public record DiscardLocationEffect(int instance) implements Command {

  public static final Layout<DiscardLocationEffect> LAYOUT =
      f ->
          new DiscardLocationEffect(
              f.field("instance", GameTypes.SERIAL, DiscardLocationEffect::instance));
}
