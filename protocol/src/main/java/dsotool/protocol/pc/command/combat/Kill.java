package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Vec3;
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
}
