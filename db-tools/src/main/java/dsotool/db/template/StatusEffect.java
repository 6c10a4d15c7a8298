package dsotool.db.template;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.EffectModifier;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A row of {@code _Template_StatusEffect}.
 *
 * @param tickSeconds the time between two runs of {@code onTick}; 0 for none
 * @param maxStacks at least 1
 * @param exclusiveGroup an actor holds one effect of a group at a time; empty for none
 */
public record StatusEffect(
    String id,
    int wireIndex,
    double seconds,
    double pvpSeconds,
    double tickSeconds,
    int maxStacks,
    boolean keptOnDeath,
    String exclusiveGroup,
    List<String> groups,
    List<EffectModifier> onStart,
    List<EffectModifier> onTick,
    List<EffectModifier> onStop,
    List<EffectModifier> onDone,
    Optional<Aura> aura)
    implements Template {

  /**
   * Effects that this one puts on those around it, passing on its own parameters.
   *
   * @param targets as written, such as {@code Enemies}
   */
  public record Aura(List<String> effectIds, String targets, double radius) {
    public boolean reachesEnemies() {
      return targets.toLowerCase(Locale.ROOT).contains("enem");
    }
  }

  /** How long this lasts when an entry applies it: {@code D}, else {@code DP}, else the row. */
  public double secondsFor(EffectEntry entry) {
    return entry.statedSeconds().orElse(seconds);
  }

  /** The time between ticks when an entry applies it: {@code TR}, else the row. */
  public double tickSecondsFor(EffectEntry entry) {
    return entry.tickInterval().orElse(tickSeconds);
  }
}
