package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;

/**
 * The timing that makes the client animate a cast.
 *
 * @param impactTick the cast's start tick plus the hit frame
 * @param position the caster's
 */
public record CastContext(
    int impactTick,
    int hitFrame,
    int motionUnblock,
    int skillUnblock,
    int reserved,
    Vec4 position,
    boolean predicted) {
  static Layout<CastContext> layout(Dialect dialect) {
    // Both live samples have the two frames equal, so their order is a guess.
    boolean motionFirst = dialect.build().has(Quirk.MOTION_UNBLOCK_FIRST);
    return f -> {
      int impactTick = f.field("impactTick", GameTypes.TICK, CastContext::impactTick);
      int hitFrame = f.field("hitFrame", U32, CastContext::hitFrame);
      int early = motionFirst ? motionUnblock(f) : 0;
      int skillUnblock = f.field("skillUnblock", U32, CastContext::skillUnblock);
      return new CastContext(
          impactTick,
          hitFrame,
          motionFirst ? early : motionUnblock(f),
          skillUnblock,
          f.field("reserved", U32, CastContext::reserved),
          f.field("position", Vec4.LAYOUT, CastContext::position),
          f.field("predicted", BIT, CastContext::predicted));
    };
  }

  private static int motionUnblock(Fields<CastContext> f) {
    return f.field("motionUnblock", U32, CastContext::motionUnblock);
  }
}
