package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.Vec4;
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

  /** What a set marker adds. No recording has one. */
  public record Marked(int target, List<Vec3> points) {}
}
