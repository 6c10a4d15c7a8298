package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.layout.Derived;
import dsotool.protocol.pc.layout.Inline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One effect on one holder. The client silently skips one that ended over five ticks ago.
 *
 * @param effect a wire index of {@code _Template_StatusEffect}
 * @param instance names this application, to refresh or remove it
 * @param endTick 0 if permanent
 * @param stack 0 unless stacked, then at least 1
 * @param causerLevel at least 1, or the client asserts
 * @param details present to apply the effect; absent to remove it or change its timing
 */
public record EffectElement(
    int effect,
    int instance,
    int endTick,
    int tickInterval,
    int startTick,
    int stack,
    int duration,
    int causerLevel,
    int causer,
    boolean updateTiming,
    boolean stacked,
    boolean permanent,
    @Inline @Nullable Details details) {

  @Derived
  boolean hasDetails() {
    return details != null;
  }

  /** The effect's parameters, {@code $0} to {@code $4}, and perhaps a shape. */
  public record Details(
      List<Float> params, boolean shapeFlag, int shapeKind, @Nullable EffectShape shape) {
    private static final int NO_SHAPE = -1;

    public static Details of(List<Float> params) {
      return new Details(params, false, NO_SHAPE, null);
    }
  }
}
