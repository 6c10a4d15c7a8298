package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Asks about a prop. */
public record PropRequest() implements Command {

  public static final Layout<PropRequest> LAYOUT = f -> new PropRequest();
}
