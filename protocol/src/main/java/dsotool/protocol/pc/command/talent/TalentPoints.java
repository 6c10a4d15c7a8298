package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/**
 * The experience in each category of talent. Without any, the skill window enables only the lowest
 * skills.
 *
 * @param points for skill, fame, knowledge and group
 */
public record TalentPoints(int category, List<Integer> points) implements Command {
  private static final int ALL_CATEGORIES = 0xFF;

  public static TalentPoints of(int skill, int fame, int knowledge, int group) {
    return new TalentPoints(ALL_CATEGORIES, List.of(skill, fame, knowledge, group));
  }
}
