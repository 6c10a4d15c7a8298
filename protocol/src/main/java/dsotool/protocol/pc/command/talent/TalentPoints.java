package dsotool.protocol.pc.command.talent;

import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/**
 * The experience in each category of talent. Without any, the skill window enables only the lowest
 * skills.
 *
 * @param points for skill, fame, knowledge and group
 */
public record TalentPoints(int category, List<Integer> points) implements Command {
  private static final int ALL_CATEGORIES = 0xFF;

  public static final Layout<TalentPoints> LAYOUT =
      f ->
          new TalentPoints(
              f.field("category", U8, TalentPoints::category),
              f.field("points", U32.times(4), TalentPoints::points));

  public static TalentPoints ofExperience(int experience) {
    return new TalentPoints(ALL_CATEGORIES, List.of(experience, 0, 0, 0));
  }
}
