package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Asks what an actor is, and again every three seconds until answered. */
public record ActorRequest(int target) implements Command {

  public static final Layout<ActorRequest> LAYOUT =
      f -> new ActorRequest(f.field("target", U32, ActorRequest::target));
}
