package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** A projectile at an actor. The client needs a real target, and at least one point. */
public record TargetBulletSkill(
    @Inline SkillBase base,
    @Inline Projectile projectile,
    int target,
    List<Integer> moreTargets,
    List<Vec3> points)
    implements SkillUse {}
