package dsotool.emulator.pc.world;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Operand;
import dsotool.db.grammar.Trigger;
import dsotool.db.sheet.Change;
import dsotool.db.template.StatusEffect;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * An effect as something is about to apply it.
 *
 * @param parameters {@code $0} to {@code $4}
 * @param duration in ticks, or {@link #PERMANENT}
 * @param interval the ticks between its periodic actions; 0 for none
 * @param endsOn the event that ends it early
 */
public record EffectSpec(
    StatusEffect template,
    List<Double> parameters,
    int duration,
    int interval,
    Optional<Trigger> endsOn) {
  public static final int PERMANENT = -1;

  public static final List<Double> NO_PARAMETERS =
      Collections.nCopies(Operand.Parameter.NAMES.size(), 0.0);

  /** As an entry gives it. With no duration, one that an event ends lasts until then. */
  public static EffectSpec of(StatusEffect template, EffectEntry entry, Change lengthening) {
    double seconds = template.secondsFor(entry);
    return new EffectSpec(
        template,
        entry.parameters(),
        seconds > 0
            ? ticks(lengthening.on(seconds))
            : entry.endsOn().filter(Trigger::happens).isPresent() ? PERMANENT : 0,
        ticks(template.tickSecondsFor(entry)),
        entry.endsOn());
  }

  public static EffectSpec of(StatusEffect template, List<Double> parameters, double seconds) {
    return new EffectSpec(
        template, parameters, ticks(seconds), ticks(template.tickSeconds()), Optional.empty());
  }

  public EffectSpec lasting(int ticks) {
    return new EffectSpec(template, parameters, ticks, interval, endsOn);
  }

  EffectSpec lastingSeconds(double seconds) {
    return lasting(ticks(seconds));
  }

  private static int ticks(double seconds) {
    return Math.max(0, Math.min(Ticks.ENDLESS, Ticks.ofSeconds(seconds)));
  }
}
