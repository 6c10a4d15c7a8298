package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;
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
}
