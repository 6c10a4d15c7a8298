package dsotool.db.template;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A row of {@code _Template_StatusEffect}.
 *
 * @param tickSeconds the time between two runs of {@code onTick}; 0 for none
 * @param maxStacks at least 1
 * @param exclusiveGroup an actor holds one effect of a group at a time; empty for none
 * @param deniesRivals whether the one of its group that is there stays, instead of giving way
 * @param landsOnCauser whether the caster gets it even from a victim list
 */
public record StatusEffect(
    String id,
    int wireIndex,
    double seconds,
    double pvpSeconds,
    double tickSeconds,
    int maxStacks,
    boolean keptOnDeath,
    Persistence persistence,
    String exclusiveGroup,
    boolean deniesRivals,
    boolean landsOnCauser,
    List<String> groups,
    List<Modifier> onStart,
    List<Modifier> onTick,
    List<Modifier> onStop,
    List<Modifier> onDone,
    Optional<Aura> aura)
    implements Template {

  /** What becomes of it when its holder leaves the map. */
  public enum Persistence {
    ENDS,
    PAUSES,
    RUNS_ON
  }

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

  /**
   * How long it lasts between players, if that is stated: {@code DP}, else with no {@code D} the
   * row.
   */
  public OptionalDouble pvpSecondsFor(EffectEntry entry) {
    return entry.statedSeconds().isEmpty() && pvpSeconds > 0
        ? OptionalDouble.of(pvpSeconds)
        : entry.pvpDuration();
  }

  /** The time between ticks when an entry applies it: {@code TR}, else the row. */
  public double tickSecondsFor(EffectEntry entry) {
    return entry.tickInterval().orElse(tickSeconds);
  }

  /** Whether this is its Id, or one of its groups. */
  public boolean isCalled(String name) {
    return id.equalsIgnoreCase(name) || groups.stream().anyMatch(name::equalsIgnoreCase);
  }

  public Stream<Modifier> modifiers() {
    return Stream.of(onStart, onTick, onStop, onDone).flatMap(List::stream);
  }
}
