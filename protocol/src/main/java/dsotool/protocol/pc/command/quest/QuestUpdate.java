package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** A quest moves on. */
public record QuestUpdate(int subject, List<Figure> numbers, List<Text> texts) implements Command {
  // The subjects.
  public static final int PROGRESS = 0;
  public static final int TASK_FINISHED = 1;
  public static final int STATE = 2;
  public static final QuestUpdate PROP_USED = new QuestUpdate(3, List.of(), List.of());

  // The states.
  public static final int ACCEPTED = 0;
  public static final int FINISHED = 1;
  public static final int CLOSED = 2;
  public static final int CANCELLED = 3;
  public static final int FAILED = 4;

  private static final int QUEST_KEY = 0;
  private static final int TASK_KEY = 1;
  private static final int STATE_KEY = 2;
  private static final int PROGRESS_KEY = 3;
  private static final int TARGET_KEY = 4;
  private static final int STAMP_KEY = 6;

  public record Figure(int key, int value) {}

  public record Text(int key, String value) {}

  public static QuestUpdate ofState(String quest, int state, String stamp) {
    return new QuestUpdate(
        STATE,
        List.of(new Figure(STATE_KEY, state)),
        List.of(new Text(QUEST_KEY, quest), new Text(STAMP_KEY, stamp)));
  }

  public static QuestUpdate ofTask(
      String quest, int task, int progress, int target, boolean finished) {
    return new QuestUpdate(
        finished ? TASK_FINISHED : PROGRESS,
        List.of(
            new Figure(TASK_KEY, task),
            new Figure(PROGRESS_KEY, progress),
            new Figure(TARGET_KEY, target)),
        List.of(new Text(QUEST_KEY, quest)));
  }

  /** Empty if it names none. */
  public String quest() {
    return texts.stream()
        .filter(text -> text.key == QUEST_KEY)
        .map(Text::value)
        .findFirst()
        .orElse("");
  }

  /** -1 if it names none, like the next. */
  public int task() {
    return number(TASK_KEY);
  }

  public int state() {
    return number(STATE_KEY);
  }

  private int number(int key) {
    return numbers.stream()
        .filter(each -> each.key == key)
        .map(Figure::value)
        .findFirst()
        .orElse(-1);
  }
}
