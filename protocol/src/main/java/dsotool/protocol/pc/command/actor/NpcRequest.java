package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Asks for {@link NpcInfo}. */
public record NpcRequest(int target) implements Command {

  public static final Layout<NpcRequest> LAYOUT =
      f -> new NpcRequest(f.field("target", U32, NpcRequest::target));
}
