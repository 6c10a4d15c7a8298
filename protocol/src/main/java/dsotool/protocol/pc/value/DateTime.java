package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Type;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** A calendar time; all zeros stands for none. */
public record DateTime(int year, int month, int day, int hour, int minute, int second) {
  public static final DateTime NONE = new DateTime(0, 0, 0, 0, 0, 0);

  public static final Layout<DateTime> LAYOUT =
      f ->
          new DateTime(
              f.field("year", U32, DateTime::year),
              f.field("month", U32, DateTime::month),
              f.field("day", U32, DateTime::day),
              f.field("hour", U32, DateTime::hour),
              f.field("minute", U32, DateTime::minute),
              f.field("second", U32, DateTime::second));

  public static final Type<DateTime> TYPE = LAYOUT.standingFor(Meaning.CLOCK);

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
