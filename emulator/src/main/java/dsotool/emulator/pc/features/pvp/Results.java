package dsotool.emulator.pc.features.pvp;

import dsotool.emulator.pc.world.key.Key;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;

/** A character's results. They are kept by the day only for as long as a leaderboard asks that. */
record Results(Map<Period, Tally> byPeriod) {
  static final Key<Results> KEY = new Key<>("arena results");

  private static final int DAYS_KEPT = 7;

  /** Days count from 1970, and day 0 holds all the older ones. */
  record Period(int mode, long day) {}

  int honour() {
    return byPeriod.values().stream().mapToInt(Tally::honour).sum();
  }

  Results plus(int mode, Instant now, Tally match) {
    long today = LocalDate.ofInstant(now, ZoneOffset.UTC).toEpochDay();
    Map<Period, Tally> next = new HashMap<>(Map.of(new Period(mode, today), match));
    byPeriod.forEach(
        (period, tally) ->
            next.merge(
                period.day > today - DAYS_KEPT ? period : new Period(period.mode, 0),
                tally,
                Tally::plus));
    return new Results(Map.copyOf(next));
  }
}
