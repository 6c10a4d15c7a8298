package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.wire.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a skill's projectile flies.
 *
 * @param step its direction
 * @param bullet only from release 261_219 on, which rejects the cast unless it is the skill's own
 * @param marked only in those releases, and only if the cast's marker is set
 */
public record Projectile(Vec4 step, int orbit, String bullet, @Nullable Marked marked) {

  public static Layout<Projectile> layout(Dialect dialect, SkillBase base) {
    boolean later = dialect.build().hasLaterFields();
    return f ->
        new Projectile(
            f.field("step", Vec4.LAYOUT, Projectile::step),
            f.field("orbit", U8, Projectile::orbit),
            later ? f.field("bullet", STR, Projectile::bullet) : "",
            f.when(
                later && Boolean.TRUE.equals(base.marker()),
                "marked",
                Marked.LAYOUT,
                Projectile::marked));
  }

  /** What a set marker adds. No recording has one. */
  public record Marked(int target, List<Vec3> points) {
    static final Layout<Marked> LAYOUT =
        f ->
            new Marked(
                f.field("target", GameTypes.ACTOR, Marked::target),
                f.field("points", Vec3.LAYOUT.countedBy(U8), Marked::points));
  }
}
