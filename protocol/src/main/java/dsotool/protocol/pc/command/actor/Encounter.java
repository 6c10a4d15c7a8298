package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** The player addresses an NPC. */
public record Encounter(int target) implements Command {

  public static final Layout<Encounter> LAYOUT =
      f -> new Encounter(f.field("target", GameTypes.ACTOR, Encounter::target));
}
