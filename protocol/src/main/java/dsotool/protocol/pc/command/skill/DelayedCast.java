package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.wire.Layout;

/**
 * What follows the caster in a cast at a point.
 *
 * @param delay 0 is a guess
 */
public record DelayedCast(CastContext context, int delay) implements Suffix {

  public static Layout<DelayedCast> layout(Dialect dialect) {
    return f ->
        new DelayedCast(
            f.field("context", CastContext.layout(dialect), DelayedCast::context),
            f.field("delay", U32, DelayedCast::delay));
  }
}
