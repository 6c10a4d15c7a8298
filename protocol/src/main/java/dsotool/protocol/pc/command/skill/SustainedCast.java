package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** What follows the caster in a channelled cast. */
public record SustainedCast(CastContext context, List<Integer> unkC, Vec4 unkD) implements Suffix {

  public static Layout<SustainedCast> layout(Dialect dialect) {
    return f ->
        new SustainedCast(
            f.field("context", CastContext.layout(dialect), SustainedCast::context),
            f.field("unkC", U32.times(5), SustainedCast::unkC),
            f.field("unkD", Vec4.LAYOUT, SustainedCast::unkD));
  }
}
