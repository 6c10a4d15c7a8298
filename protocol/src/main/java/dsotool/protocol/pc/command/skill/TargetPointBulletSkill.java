package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** A charge or a projectile to a point. */
public record TargetPointBulletSkill(
    @Inline SkillBase base, @Inline Projectile projectile, List<Vec3> points) implements SkillUse {}
