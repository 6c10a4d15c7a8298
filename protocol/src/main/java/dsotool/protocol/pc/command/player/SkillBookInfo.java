package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The player's skills: 1 to 254 entries. */
public record SkillBookInfo(List<SkillEntry> skills) implements Command {
  public static final int MAX_SKILLS = 254;

  /** A skill by its wire index. */
  public record SkillEntry(int skill, boolean unlocked, boolean hidden, boolean isNew) {}
}
