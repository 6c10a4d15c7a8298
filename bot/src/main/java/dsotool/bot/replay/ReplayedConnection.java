package dsotool.bot.replay;

import dsotool.bot.replay.role.LiveConnection;
import dsotool.bot.replay.role.Role;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Part;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** One recorded connection, being played. */
final class ReplayedConnection {
  private static final int MAX_UNCLAIMED = 256;

  private final LruMap<String, Deque<Part>> unclaimed = new LruMap<>(MAX_UNCLAIMED);
  private final Conversation recorded;
  private final Role role;
  private final LiveConnection line;

  ReplayedConnection(Conversation recorded, Role role, LiveConnection line) {
    this.recorded = recorded;
    this.role = role;
    this.line = line;
  }

  Conversation recorded() {
    return recorded;
  }

  Role role() {
    return role;
  }

  LiveConnection line() {
    return line;
  }

  /** Keeps a live answer until the recording comes to its counterpart. */
  void offer(Part answer) {
    Deque<Part> same = unclaimed.obtain(answer.name(), ArrayDeque::new);
    if (same.size() < MAX_UNCLAIMED) {
      same.add(answer);
    }
  }

  boolean has(String name) {
    return !unclaimed.obtain(name, ArrayDeque::new).isEmpty();
  }

  Optional<Part> claim(String name) {
    return Optional.ofNullable(unclaimed.obtain(name, ArrayDeque::new).poll());
  }
}
