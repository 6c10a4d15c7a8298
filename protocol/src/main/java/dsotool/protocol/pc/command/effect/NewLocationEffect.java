package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** An effect on the ground appears. */
public record NewLocationEffect(LocationEffect effect) implements Command {

  public static final Layout<NewLocationEffect> LAYOUT =
      f -> new NewLocationEffect(f.inline(LocationEffect.LAYOUT, NewLocationEffect::effect));
}
