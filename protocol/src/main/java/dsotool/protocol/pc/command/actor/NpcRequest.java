package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** Asks for {@link NpcInfo}. */
public record NpcRequest(int target) implements Command {

  public static final Layout<NpcRequest> LAYOUT =
      f -> new NpcRequest(f.field("target", GameTypes.ACTOR, NpcRequest::target));
}
