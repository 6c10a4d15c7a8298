package dsotool.bot.replay;

import dsotool.captures.traffic.Captured;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;

/** Keeps a replay to the recording's rhythm, since a server checks speeds and cooldowns. */
final class Pace {
  /** Somebody who left the game running need not be waited for. */
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);

  /** One tick, for a capture without times. */
  private static final Duration UNTIMED_PAUSE = Duration.ofMillis(40);

  /** Lateness up to this is made good, so that polling does not stretch the replay. */
  private static final Duration SLACK = Duration.ofMillis(100);

  private long recordedMicros;
  private Instant live;

  Pace(Instant start) {
    live = start;
  }

  /** When this message is due, going by the client's last one. */
  Instant due(Captured message) {
    if (message.timeMicros() == 0) {
      return live.plus(UNTIMED_PAUSE);
    }
    long pause = recordedMicros == 0 ? 0 : Math.max(0, message.timeMicros() - recordedMicros);
    return live.plus(
        Collections.min(List.of(Duration.of(pause, ChronoUnit.MICROS), LONGEST_PAUSE)));
  }

  void sent(Captured message, Instant now) {
    Instant due = due(message);
    live = now.isAfter(due) && now.isBefore(due.plus(SLACK)) ? due : now;
    recordedMicros = message.timeMicros();
  }
}
