package dsotool.protocol.pc.command.session;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** A display setting; it needs no answer. */
public record ShowOverheadIcons(boolean visible, int target) implements Command {

  public static final Layout<ShowOverheadIcons> LAYOUT =
      f ->
          new ShowOverheadIcons(
              f.field("visible", BIT, ShowOverheadIcons::visible),
              f.field("target", GameTypes.ACTOR, ShowOverheadIcons::target));
}
