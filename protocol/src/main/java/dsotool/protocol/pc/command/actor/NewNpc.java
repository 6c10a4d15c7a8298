package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.BLOB;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;

/** Describes an NPC, which a vicinity command must have announced. */
public record NewNpc(
    String template, Bits guid, Faction faction, float heading, Vec3 position, boolean visible)
    implements Command {

  public static final Layout<NewNpc> LAYOUT =
      f ->
          new NewNpc(
              f.field("template", STR, NewNpc::template),
              f.field("guid", BLOB, NewNpc::guid),
              f.field("faction", Faction.LAYOUT, NewNpc::faction),
              f.field("heading", F32, NewNpc::heading),
              f.field("position", Vec3.LAYOUT, NewNpc::position),
              f.field("visible", BIT, NewNpc::visible));
}
