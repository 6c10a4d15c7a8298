package dsotool.emulator.pc.shop;

import dsotool.db.GameData;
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

  /** The client rejects a key that its own database lacks. */
  public static EventUpdate from(Instant now, GameData data) {
    ScheduledEvent.Term term =
        new ScheduledEvent.Term(DateTime.NONE, DateTime.of(now.plus(TERM)), List.of("10"));
    List<String> keys = STANDING_EVENTS.stream().filter(data::knowsEvent).toList();
    return new EventUpdate(
        IntStream.range(0, keys.size())
            .mapToObj(i -> new ScheduledEvent(i + 1, keys.get(i), true, false, false, term))
            .toList());
  }
}
