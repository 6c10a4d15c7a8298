package dsotool.emulator.pc.world;

import dsotool.db.template.Skill;

/** A skill that has been started. */
public record Cast(Actor caster, Skill skill, Aim aim, int startTick) {
  public int impactTick() {
    return startTick + skill.frames().hit();
  }
}
