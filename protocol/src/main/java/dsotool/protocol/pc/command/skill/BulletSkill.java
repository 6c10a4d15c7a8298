package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.layout.Inline;

/** A projectile along the aim. */
public record BulletSkill(@Inline SkillBase base, @Inline Projectile projectile)
    implements SkillUse {}
