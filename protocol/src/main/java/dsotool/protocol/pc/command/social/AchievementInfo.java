package dsotool.protocol.pc.command.social;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** All achievements on arrival, and then each one that changes. */
public record AchievementInfo(List<Achievement> records) implements Command {
  public static final Layout<AchievementInfo> LAYOUT =
      f ->
          new AchievementInfo(
              f.field("records", Achievement.LAYOUT.list(), AchievementInfo::records));

  /**
   * One achievement.
   *
   * @param done year, day, hour, minute, second, millisecond, weekday and month; zeros until earned
   */
  public record Achievement(String id, int progress, List<Integer> done) {
    static final Layout<Achievement> LAYOUT =
        f ->
            new Achievement(
                f.field("id", STR, Achievement::id),
                f.field("progress", U32, Achievement::progress),
                f.field("done", U32.times(8), Achievement::done));
  }
}
