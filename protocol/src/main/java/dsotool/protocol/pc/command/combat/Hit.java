package dsotool.protocol.pc.command.combat;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.I32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U64;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/**
 * A blow; the actor is the victim.
 *
 * @param damageTypes 0 physical, 1 fire, 2 ice, 3 lightning, 4 dark magic, 5 poison
 * @param health after the blow
 * @param damage the floating number
 * @param text the style of that number
 */
public record Hit(
    int tick,
    List<Integer> damageTypes,
    boolean blocked,
    boolean critical,
    boolean rift,
    long health,
    long maxHealth,
    int shieldA,
    int shieldB,
    int damage,
    int kind,
    int attacker,
    int source,
    int heavyUntil,
    float value,
    boolean immune,
    boolean unk81,
    String text)
    implements Command {
  /** The only kind seen live. */
  public static final int USUAL_KIND = 3;

  public static final Layout<Hit> LAYOUT =
      f ->
          new Hit(
              f.field("tick", GameTypes.TICK, Hit::tick),
              f.field("damageTypes", U8.list(), Hit::damageTypes),
              f.field("blocked", BIT, Hit::blocked),
              f.field("critical", BIT, Hit::critical),
              f.field("rift", BIT, Hit::rift),
              f.field("health", U64, Hit::health),
              f.field("maxHealth", U64, Hit::maxHealth),
              f.field("shieldA", U32, Hit::shieldA),
              f.field("shieldB", U32, Hit::shieldB),
              f.field("damage", I32, Hit::damage),
              f.field("kind", U32, Hit::kind),
              f.field("attacker", GameTypes.ACTOR, Hit::attacker),
              f.field("source", GameTypes.ACTOR, Hit::source),
              f.field("heavyUntil", GameTypes.TICK, Hit::heavyUntil),
              f.field("value", F32, Hit::value),
              f.field("immune", BIT, Hit::immune),
              f.field("unk81", BIT, Hit::unk81),
              f.field("text", STR, Hit::text));
}
