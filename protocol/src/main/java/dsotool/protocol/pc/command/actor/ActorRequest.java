package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** Asks what an actor is, and again every three seconds until answered. */
public record ActorRequest(int target) implements Command {

  public static final Layout<ActorRequest> LAYOUT =
      f -> new ActorRequest(f.field("target", GameTypes.ACTOR, ActorRequest::target));
}
