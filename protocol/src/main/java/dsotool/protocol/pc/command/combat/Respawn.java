package dsotool.protocol.pc.command.combat;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** The dead player's choice; neither bit means in town. */
public record Respawn(boolean atEntry, boolean onSpot) implements Command {

  public static final Layout<Respawn> LAYOUT =
      f ->
          new Respawn(
              f.field("atEntry", BIT, Respawn::atEntry), f.field("onSpot", BIT, Respawn::onSpot));
}
