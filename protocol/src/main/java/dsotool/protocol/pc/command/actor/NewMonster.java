package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/**
 * Describes a creature.
 *
 * @param category 0 ordinary, 1 summon, 2 companion
 */
public record NewMonster(
    String template,
    List<MonsterAttribute> attributes,
    long health,
    long maxHealth,
    int shield,
    int level,
    float heading,
    Vec3 position,
    int category,
    int spawnTick,
    Faction faction,
    int summoner,
    boolean visible,
    int team,
    boolean unkE4,
    String rank,
    String variant)
    implements Command {

  public record MonsterAttribute(int id, float value) {}

  /** A value of {@code category}. */
  public static final int SUMMON = 1;
}
