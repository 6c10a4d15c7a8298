package dsotool.cli.db.explain;

import dsotool.db.GameData;
import dsotool.db.grammar.Weighted;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.Skill;
import java.util.List;

/** A creature's skills, and its numbers before and after scaling. */
public final class MonsterFacts {
  private MonsterFacts() {}

  public static Facts of(Monster monster, GameData game, int level, int difficulty) {
    return new Facts()
        .add("rank", monster.rank())
        .add("level", level)
        .add("difficulty", difficulty)
        .add("runSpeed", monster.movement().runSpeed())
        .add("aggroRange", monster.movement().aggroRange())
        .add("escapeRange", monster.movement().escapeRange())
        .add("attackIntervalSeconds", monster.attackIntervalSeconds())
        .addTable(
            "numbers",
            List.of(
                numbers("template", monster.base()),
                numbers("scaled", game.monsterScaling().scale(monster, level, difficulty))))
        .addTable("skills", monster.skills().stream().map(MonsterFacts::skill).toList())
        .addTable("permanentEffects", EffectFacts.entries(monster.permanentEffects(), game));
  }

  private static Facts numbers(String kind, MonsterStats stats) {
    return new Facts()
        .add("kind", kind)
        .add("health", stats.health())
        .add("shield", stats.shield())
        .add("minDamage", stats.minDamage())
        .add("maxDamage", stats.maxDamage())
        .add("armor", stats.armor())
        .add("experience", stats.experience())
        .add("resistances", stats.resistances());
  }

  private static Facts skill(Skill skill) {
    return new Facts()
        .add("id", skill.id())
        .add("wireIndex", skill.wireIndex())
        .add("type", skill.type())
        .add("attackRange", skill.reach().attackRange())
        .add("hitFrame", skill.frames().hit())
        .add("cooldownSeconds", skill.cooldownSeconds())
        .add("damageTypes", skill.damageTypes().stream().map(Weighted::value).toList());
  }
}
