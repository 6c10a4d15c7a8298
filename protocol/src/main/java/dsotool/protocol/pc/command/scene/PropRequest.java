package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Asks for all of the map's props. */
public record PropRequest() implements Command {
  public static final Layout<PropRequest> LAYOUT = f -> new PropRequest();
}
