package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U64;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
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

  public static final Layout<NewMonster> LAYOUT =
      f ->
          new NewMonster(
              f.field("template", STR, NewMonster::template),
              f.field("attributes", MonsterAttribute.LAYOUT.list(), NewMonster::attributes),
              f.field("health", U64, NewMonster::health),
              f.field("maxHealth", U64, NewMonster::maxHealth),
              f.field("shield", U32, NewMonster::shield),
              f.field("level", U32, NewMonster::level),
              f.field("heading", F32, NewMonster::heading),
              f.field("position", Vec3.LAYOUT, NewMonster::position),
              f.field("category", U8, NewMonster::category),
              f.field("spawnTick", GameTypes.TICK, NewMonster::spawnTick),
              f.field("faction", Faction.LAYOUT, NewMonster::faction),
              f.field("summoner", GameTypes.ACTOR, NewMonster::summoner),
              f.field("visible", BIT, NewMonster::visible),
              f.field("team", U32, NewMonster::team),
              f.field("unkE4", BIT, NewMonster::unkE4),
              f.field("rank", STR, NewMonster::rank),
              f.field("variant", STR, NewMonster::variant));

  public record MonsterAttribute(int id, float value) {

    static final Layout<MonsterAttribute> LAYOUT =
        f ->
            new MonsterAttribute(
                f.field("id", U8, MonsterAttribute::id),
                f.field("value", F32, MonsterAttribute::value));
  }
}
