package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.command.Command;

/** A command that starts a cast. */
public sealed interface SkillUse extends Command
    permits MeleeSkill,
        TargetSkill,
        BulletSkill,
        TargetBulletSkill,
        TargetPointBulletSkill,
        ShiftedSkill,
        SustainedSkill {
  SkillBase base();
}
