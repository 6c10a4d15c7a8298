package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.command.Command;

/** A command that starts a cast. */
public interface SkillUse extends Command {
  SkillBase base();
}
