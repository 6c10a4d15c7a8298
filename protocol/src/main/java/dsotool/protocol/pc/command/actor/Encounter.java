package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** The player addresses an NPC. */
public record Encounter(int target) implements Command {

  public static final Layout<Encounter> LAYOUT =
      f -> new Encounter(f.field("target", U32, Encounter::target));
}
