package dsotool.protocol.pc.value;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;

/** A moment in UTC. The weekdays count from 1 for Monday. */
public record Moment(
    int year, int day, int hour, int minute, int second, int milli, int weekday, int month) {
  public static Moment of(Instant instant) {
    LocalDateTime utc = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    return new Moment(
        utc.getYear(),
        utc.getDayOfMonth(),
        utc.getHour(),
        utc.getMinute(),
        utc.getSecond(),
        0,
        utc.getDayOfWeek().getValue(),
        utc.getMonthValue());
  }

  /** In the order of the wire. */
  public List<Integer> words() {
    return List.of(year, day, hour, minute, second, milli, weekday, month);
  }
}
