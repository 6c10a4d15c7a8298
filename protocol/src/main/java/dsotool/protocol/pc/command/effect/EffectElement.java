package dsotool.protocol.pc.command.effect;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.I8;
import static dsotool.protocol.wire.Types.U32;
import static java.util.Objects.requireNonNull;

import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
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
    @Nullable Details details) {
  static final Layout<EffectElement> LAYOUT =
      f ->
          new EffectElement(
              f.field("effect", GameTypes.EFFECT, EffectElement::effect),
              f.field("instance", GameTypes.SERIAL, EffectElement::instance),
              f.field("endTick", GameTypes.TICK, EffectElement::endTick),
              f.field("tickInterval", U32, EffectElement::tickInterval),
              f.field("startTick", GameTypes.TICK, EffectElement::startTick),
              f.field("stack", U32, EffectElement::stack),
              f.field("duration", U32, EffectElement::duration),
              f.field("causerLevel", U32, EffectElement::causerLevel),
              f.field("causer", GameTypes.ACTOR, EffectElement::causer),
              f.field("updateTiming", BIT, EffectElement::updateTiming),
              f.field("stacked", BIT, EffectElement::stacked),
              f.field("permanent", BIT, EffectElement::permanent),
              f.field("hasDetails", BIT, element -> element.details != null)
                  ? f.inline(Details.LAYOUT, element -> requireNonNull(element.details))
                  : null);

  /** The effect's parameters, {@code $0} to {@code $4}, and perhaps a shape. */
  public record Details(
      List<Float> params, boolean shapeFlag, int shapeKind, @Nullable EffectShape shape) {
    private static final int NO_SHAPE = -1;

    static final Layout<Details> LAYOUT =
        f -> {
          List<Float> params = f.field("params", F32.list(), Details::params);
          boolean flag = f.field("shapeFlag", BIT, Details::shapeFlag);
          int kind = f.field("shapeKind", I8, Details::shapeKind);
          return new Details(
              params,
              flag,
              kind,
              f.when(flag || kind != NO_SHAPE, "shape", EffectShape.layout(kind), Details::shape));
        };

    public static Details of(List<Float> params) {
      return new Details(params, false, NO_SHAPE, null);
    }
  }
}
