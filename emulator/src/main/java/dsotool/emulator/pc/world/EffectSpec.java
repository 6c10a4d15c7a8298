package dsotool.emulator.pc.world;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Operand;
import dsotool.db.template.StatusEffect;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collections;
import java.util.List;

/**
 * An effect as something is about to apply it.
 *
 * @param parameters {@code $0} to {@code $4}
 * @param duration in ticks, or {@link #PERMANENT}
 * @param interval the ticks between its periodic actions; 0 for none
 */
public record EffectSpec(
    StatusEffect template, List<Double> parameters, int duration, int interval) {
  public static final int PERMANENT = -1;

  public static final List<Double> NO_PARAMETERS =
      Collections.nCopies(Operand.Parameter.NAMES.size(), 0.0);

  /** As an entry of a skill's effect list gives it. */
  static EffectSpec of(StatusEffect template, EffectEntry entry) {
    return new EffectSpec(
        template,
        entry.parameters(),
        ticks(template.secondsFor(entry)),
        ticks(template.tickSecondsFor(entry)));
  }

  public static EffectSpec of(StatusEffect template, List<Double> parameters, double seconds) {
    return new EffectSpec(template, parameters, ticks(seconds), ticks(template.tickSeconds()));
  }

  public EffectSpec lasting(int ticks) {
    return new EffectSpec(template, parameters, ticks, interval);
  }

  private static int ticks(double seconds) {
    return Math.max(0, Math.min(Ticks.ENDLESS, Ticks.ofSeconds(seconds)));
  }
}
