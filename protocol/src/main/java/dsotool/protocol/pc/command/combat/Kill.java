package dsotool.protocol.pc.command.combat;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
import java.util.List;

/**
 * A death; the actor is the victim.
 *
 * @param position where it dies
 */
public record Kill(
    int tick,
    List<Integer> damageTypes,
    int corpseTicks,
    int unk4c,
    int killer,
    Vec3 position,
    int skillTick,
    int bullet,
    boolean despawn)
    implements Command {
  public static final int NO_BULLET = -1;

  public static final Layout<Kill> LAYOUT =
      f ->
          new Kill(
              f.field("tick", GameTypes.TICK, Kill::tick),
              f.field("damageTypes", U8.list(), Kill::damageTypes),
              f.field("corpseTicks", U32, Kill::corpseTicks),
              f.field("unk4c", U32, Kill::unk4c),
              f.field("killer", GameTypes.ACTOR, Kill::killer),
              f.field("position", Vec3.LAYOUT, Kill::position),
              f.field("skillTick", GameTypes.TICK, Kill::skillTick),
              f.field("bullet", GameTypes.SERIAL, Kill::bullet),
              f.field("despawn", BIT, Kill::despawn));
}
