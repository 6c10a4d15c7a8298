package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** All achievements on arrival, and then each one that changes. */
public record AchievementInfo(List<Achievement> records) implements Command {

  /**
   * One achievement.
   *
   * @param done year, day, hour, minute, second, millisecond, weekday and month; zeros until earned
   */
  public record Achievement(String id, int progress, List<Integer> done) {}
}
