package dsotool.protocol.pc.value;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** A calendar time; all zeros stands for none. */
public record DateTime(int year, int month, int day, int hour, int minute, int second) {
  public static final DateTime NONE = new DateTime(0, 0, 0, 0, 0, 0);

  public static DateTime of(Instant instant) {
    LocalDateTime utc = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    return new DateTime(
        utc.getYear(),
        utc.getMonthValue(),
        utc.getDayOfMonth(),
        utc.getHour(),
        utc.getMinute(),
        utc.getSecond());
  }
}
