package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.wire.Layout;

/**
 * How a skill's projectile flies.
 *
 * @param step its direction
 */
public record Projectile(Vec4 step, int orbit, String bullet) {

  public static Layout<Projectile> layout(Dialect dialect) {
    return f ->
        new Projectile(
            f.field("step", Vec4.LAYOUT, Projectile::step),
            f.field("orbit", U8, Projectile::orbit),
            dialect.build().hasLaterFields() ? f.field("bullet", STR, Projectile::bullet) : "");
  }
}
