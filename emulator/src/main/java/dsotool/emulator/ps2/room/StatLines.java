package dsotool.emulator.ps2.room;

import dsotool.emulator.ps2.saved.DriverStat;
import dsotool.emulator.ps2.saved.Standing;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A record as the lists of hex numbers that the game shows. The places come from another server.
 */
public final class StatLines {
  /** The console would cap points here itself. */
  private static final int MAX_POINTS = 8191;

  private static final int MAX_LENGTH = 127;
  private static final int PLACES = 24;

  private StatLines() {}

  public static int points(Standing standing) {
    return Math.min(standing.get(DriverStat.POINTS), MAX_POINTS);
  }

  /** For a user list: wins, losses and the percentage of races not finished. */
  static String brief(Standing standing) {
    return ",%x,%x,,%x,,,,,"
        .formatted(
            standing.get(DriverStat.WINS),
            standing.get(DriverStat.LOSSES),
            hundredths(standing, DriverStat.DISCONNECTS, DriverStat.RACES));
  }

  /** For a profile or a leaderboard. */
  public static String full(Standing standing) {
    String line =
        IntStream.range(0, PLACES)
            .mapToObj(place -> Integer.toString(valueAt(place, standing), 16))
            .collect(Collectors.joining(","));
    return line.length() <= MAX_LENGTH
        ? line
        : line.substring(0, line.lastIndexOf(',', MAX_LENGTH));
  }

  private static int valueAt(int place, Standing standing) {
    return switch (place) {
      case 2 -> standing.get(DriverStat.POINTS);
      case 4 -> standing.get(DriverStat.RACE_WINS);
      case 5 -> standing.get(DriverStat.TOP_FIVES);
      case 6 -> standing.get(DriverStat.TOP_TENS);
      case 7 -> standing.get(DriverStat.POLES);
      case 8 -> standing.get(DriverStat.LAPS);
      case 9 -> standing.get(DriverStat.LAPS_LED);
      case 10 -> standing.get(DriverStat.STARTS);
      case 11 -> hundredths(standing, DriverStat.START_POSITION_SUM, DriverStat.FINISHES);
      case 12 -> hundredths(standing, DriverStat.FINISH_POSITION_SUM, DriverStat.FINISHES);
      case 13 -> hundredths(standing, DriverStat.OPPONENT_RANK_SUM, DriverStat.RANKED_OPPONENTS);
      case 14 -> standing.get(DriverStat.WINS);
      case 15 -> standing.get(DriverStat.LOSSES);
      case 16 -> standing.get(DriverStat.STREAK);
      case 17 -> standing.get(DriverStat.DISCONNECTS);
      case 18 -> standing.get(DriverStat.DISQUALIFICATIONS);
      case 20 -> standing.get(DriverStat.BEST_FINISH);
      case 21 -> standing.get(DriverStat.WINS_OVER_TOP_100);
      case 22 -> standing.get(DriverStat.LOSSES_TO_TOP_100);
      default -> 0;
    };
  }

  private static int hundredths(Standing standing, DriverStat sum, DriverStat count) {
    return (int) (100L * standing.get(sum) / Math.max(1, standing.get(count)));
  }
}
