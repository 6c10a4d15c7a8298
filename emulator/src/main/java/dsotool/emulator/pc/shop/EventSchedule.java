package dsotool.emulator.pc.shop;

import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.account.ScheduledEvent;
import dsotool.protocol.pc.value.DateTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** A small schedule. The live one has thousands of entries, and the client needs none of them. */
public final class EventSchedule {
  private static final Duration TERM = Duration.ofDays(365);

  /** Live, these two always run. That their parameter is the level they need is a guess. */
  private static final List<String> STANDING_EVENTS =
      List.of("pw_difficulty_unlock", "scaling_difficulty_unlock");

  private EventSchedule() {}

  public static EventUpdate from(Instant now) {
    ScheduledEvent.Term term =
        new ScheduledEvent.Term(DateTime.NONE, DateTime.of(now.plus(TERM)), List.of("10"));
    return new EventUpdate(
        IntStream.range(0, STANDING_EVENTS.size())
            .mapToObj(
                i -> new ScheduledEvent(i + 1, STANDING_EVENTS.get(i), true, false, false, term))
            .toList());
  }
}
