package dsotool.db.quest;

import java.util.List;
import java.util.Map;

/** With {@code has} it holds from so much on, and otherwise below that. */
public record Guard(boolean has, String counter, int amount) {
  public static boolean allHold(List<Guard> guards, Map<String, Integer> counters) {
    for (Guard guard : guards) {
      if (guard.has != (counters.getOrDefault(guard.counter, 0) >= guard.amount)) {
        return false;
      }
    }
    return true;
  }
}
