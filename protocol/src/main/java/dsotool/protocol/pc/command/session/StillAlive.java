package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** The client's heartbeat; it needs no answer. */
public record StillAlive(int token) implements Command {

  public static final Layout<StillAlive> LAYOUT =
      f -> new StillAlive(f.field("token", GameTypes.SERIAL, StillAlive::token));
}
