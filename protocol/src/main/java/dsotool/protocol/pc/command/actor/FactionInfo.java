package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.wire.Layout;

/** Changes an actor's side. */
public record FactionInfo(Faction faction) implements Command {

  public static final Layout<FactionInfo> LAYOUT =
      f -> new FactionInfo(f.field("faction", Faction.LAYOUT, FactionInfo::faction));
}
