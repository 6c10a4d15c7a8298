package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.U16;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;
import org.jspecify.annotations.Nullable;

/**
 * How every cast begins.
 *
 * @param skill a wire index of {@code _Template_Skill}
 * @param aim the heading toward the target, in radians
 * @param castId arbitrary from the client; 0 for a creature
 * @param marker always clear live; null where the bit is absent
 */
public record SkillBase(
    int counter, int skill, float aim, int startTick, int castId, @Nullable Boolean marker) {
  static Layout<SkillBase> layout(Dialect dialect) {
    return f ->
        new SkillBase(
            f.field("counter", U16, SkillBase::counter),
            f.field("skill", GameTypes.SKILL, SkillBase::skill),
            f.field("aim", F32, SkillBase::aim),
            f.field("startTick", GameTypes.TICK, SkillBase::startTick),
            f.field("castId", GameTypes.SERIAL, SkillBase::castId),
            marker(f, dialect));
  }

  private static @Nullable Boolean marker(Fields<SkillBase> f, Dialect dialect) {
    if (dialect.from() == Side.CLIENT) {
      // All else in a client's cast is whole bytes, so an odd bit can only be this one.
      return f.optional("marker", BIT, SkillBase::marker, bitsLeft -> bitsLeft % 8 == 1);
    }
    return f.when(
        dialect.build().has(Quirk.MARKER), "marker", BIT, base -> Boolean.TRUE.equals(base.marker));
  }
}
