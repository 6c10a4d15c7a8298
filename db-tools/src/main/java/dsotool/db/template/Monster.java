package dsotool.db.template;

import dsotool.db.grammar.EffectEntry;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * A row of {@code _Template_Monster}.
 *
 * @param rank an Id of {@code _Template_MonsterRanks}
 * @param base its numbers before {@link MonsterScaling}
 * @param obsolete whether the game has retired it
 */
public record Monster(
    String id,
    String rank,
    int level,
    MonsterStats base,
    Movement movement,
    BodyShape shape,
    double attackIntervalSeconds,
    List<Skill> skills,
    List<EffectEntry> permanentEffects,
    Summoning summoning,
    Loot loot,
    boolean obsolete)
    implements Template {

  /** Its speed in units a second, and the distances that steer it. */
  public record Movement(double runSpeed, double aggroRange, double escapeRange, boolean turns) {}

  /** What its row says of its drops. That {@code coins} multiplies their amount is a guess. */
  public record Loot(OptionalDouble itemChance, OptionalDouble andermantChance, double coins) {
    public static final Loot UNSTATED = new Loot(OptionalDouble.empty(), OptionalDouble.empty(), 1);
  }

  /** A trap is built into the map. It fires, and cannot be harmed. */
  public boolean isTrap() {
    return movement.runSpeed == 0
        && permanentEffects.stream()
            .anyMatch(effect -> effect.effectId().equalsIgnoreCase("e_mark_no_damage"));
  }

  public boolean isBoss() {
    return rank.toLowerCase(Locale.ROOT).startsWith("rank_boss");
  }

  public Monster withRank(String other) {
    return new Monster(
        id,
        other,
        level,
        base,
        movement,
        shape,
        attackIntervalSeconds,
        skills,
        permanentEffects,
        summoning,
        loot,
        obsolete);
  }

  /** The skills that it may use at a difficulty, and that a client can be told of. */
  public List<Skill> usableSkills(int difficulty) {
    List<Skill> usable =
        skills.stream()
            .filter(
                skill ->
                    skill.creatureUse().difficulties().contains(difficulty)
                        && CastForm.of(skill).isPresent())
            .toList();
    // A blow with no animation would come from nowhere.
    List<Skill> animated = usable.stream().filter(skill -> skill.creatureUse().animated()).toList();
    return animated.isEmpty() ? usable : animated;
  }
}
