package dsotool.bot.replay;

import dsotool.bot.replay.role.Line;
import dsotool.bot.replay.role.Role;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Recent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** One recorded connection, being played. */
final class Seat {
  private static final int MAX_UNCLAIMED = 256;

  private final Recent<String, Deque<Captured>> unclaimed = new Recent<>(MAX_UNCLAIMED);
  private final Role role;
  private final Line line;

  Seat(Role role, Line line) {
    this.role = role;
    this.line = line;
  }

  Role role() {
    return role;
  }

  Line line() {
    return line;
  }

  /** Keeps a live answer until the recording comes to its counterpart. */
  void offer(String name, Captured answer) {
    Deque<Captured> same = unclaimed.obtain(name, ArrayDeque::new);
    if (same.size() < MAX_UNCLAIMED) {
      same.add(answer);
    }
  }

  boolean has(String name) {
    return !unclaimed.obtain(name, ArrayDeque::new).isEmpty();
  }

  Optional<Part> claim(String name) {
    return Optional.ofNullable(unclaimed.obtain(name, ArrayDeque::new).poll())
        .flatMap(
            answer ->
                answer.read().parts().stream()
                    .filter(part -> part.name().equals(name))
                    .findFirst());
  }
}
