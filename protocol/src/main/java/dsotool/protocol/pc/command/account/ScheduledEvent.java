package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.layout.Derived;
import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.DateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the event schedule.
 *
 * @param running that the bit means "running now" is a guess
 * @param term absent for an event that is local to a map
 */
public record ScheduledEvent(
    int id,
    String key,
    boolean running,
    boolean flag2,
    boolean flag3,
    @Inline @Nullable Term term) {

  @Derived
  boolean mapLocal() {
    return term == null;
  }

  public record Term(DateTime start, DateTime end, List<String> parameters) {}
}
