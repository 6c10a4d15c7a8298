package dsotool.protocol.pc.command.scene;

import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** The player clicked a prop. */
public record PropInteraction(int prop, String operation) implements Command {
  public static final Layout<PropInteraction> LAYOUT =
      f ->
          new PropInteraction(
              f.field("prop", GameTypes.SERIAL, PropInteraction::prop),
              f.field("operation", STR, PropInteraction::operation));
}
