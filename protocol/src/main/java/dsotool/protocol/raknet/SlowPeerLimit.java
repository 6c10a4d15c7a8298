package dsotool.protocol.raknet;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Caps what all the slow peers of one socket make it queue together. The one that has been behind
 * longest gives way, not the one with the most: that may be a sound client, just sent a big
 * message.
 */
final class SlowPeerLimit {
  private static final int MAX_BYTES = 128 << 20;
  private static final int KEEPING_UP_BYTES = 32 << 10;

  private final Map<Connection, Integer> backlogs = new LinkedHashMap<>();
  private long bytes;

  /** May end any connection that is behind, this one included. */
  void weigh(Connection connection) {
    int backlog = connection.backlog();
    if (backlog <= KEEPING_UP_BYTES) {
      forget(connection);
      return;
    }
    Integer before = backlogs.put(connection, backlog);
    bytes += backlog - (before == null ? 0 : before);
    while (bytes > MAX_BYTES) {
      backlogs.keySet().iterator().next().abort("it was behind longest when the queues were full");
    }
  }

  void forget(Connection connection) {
    Integer before = backlogs.remove(connection);
    bytes -= before == null ? 0 : before;
  }
}
