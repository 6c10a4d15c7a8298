package dsotool.emulator.pc.world.rule;

import org.jspecify.annotations.Nullable;

/**
 * The operator's thumb on the scales. A null leaves the matter to the client's data.
 *
 * @param creatures how many stand on each map, in place of its own
 * @param nearEntry how far from the entry they stand
 * @param patrolRadius how far they wander
 * @param playerDamage what each of a player's blows takes
 * @param creatureDamage what each of a creature's blows takes; at 0 they do not attack
 */
public record Tuning(
    @Nullable Integer creatures,
    @Nullable Double nearEntry,
    double patrolRadius,
    @Nullable Integer creatureHealth,
    @Nullable Integer playerDamage,
    @Nullable Integer creatureDamage) {
  public static final Tuning NONE = new Tuning(null, null, 0, null, null, null);

  public boolean creaturesAttack() {
    return creatureDamage == null || creatureDamage > 0;
  }

  public double healthOr(double stated) {
    return creatureHealth == null ? stated : creatureHealth;
  }
}
