package dsotool.emulator.ps2.saved;

import java.util.EnumMap;
import java.util.Map;

/**
 * A driver's record.
 *
 * @param rank by points unless it comes from another board; 0 before the first ranked race
 */
public record Standing(Persona persona, int rank, Map<DriverStat, Integer> totals) {
  /** A guess: EA's formula is lost. */
  private static final int POINTS_FOR_A_WIN = 10;

  private static final int TOP = 100;

  public int get(DriverStat stat) {
    return totals.getOrDefault(stat, 0);
  }

  /** The totals after one more race. */
  Map<DriverStat, Integer> after(RaceResult.Drive own, RaceResult.Drive other, int otherRank) {
    Map<DriverStat, Integer> next = new EnumMap<>(DriverStat.class);
    for (DriverStat stat : DriverStat.values()) {
      next.put(stat, valueAfter(stat, own, other, otherRank));
    }
    return next;
  }

  private int valueAfter(
      DriverStat stat, RaceResult.Drive own, RaceResult.Drive other, int otherRank) {
    int before = get(stat);
    boolean won = own.beats(other);
    boolean lost = other.beats(own);
    boolean placed = own.completed() && own.finish() > 0;
    boolean againstTop = otherRank > 0 && otherRank <= TOP;
    return switch (stat) {
      case POINTS -> before + count(won) * POINTS_FOR_A_WIN;
      case WINS -> before + count(won);
      case LOSSES -> before + count(lost);
      case STREAK -> won ? Math.max(before, 0) + 1 : lost ? Math.min(before, 0) - 1 : before;
      case WINS_OVER_TOP_100 -> before + count(won && againstTop);
      case LOSSES_TO_TOP_100 -> before + count(lost && againstTop);
      case RACE_WINS -> before + count(placed && own.finish() == 1);
      case TOP_FIVES -> before + count(placed && own.finish() <= 5);
      case TOP_TENS -> before + count(placed && own.finish() <= 10);
      case POLES -> before + count(own.start() == 1);
      case BEST_FINISH -> placed && (before == 0 || own.finish() < before) ? own.finish() : before;
      case LAPS -> before + own.laps();
      case LAPS_LED -> before + own.lapsLed();
      case RACES -> before + 1;
      case STARTS -> before + count(!own.disconnected());
      case DISCONNECTS -> before + count(own.disconnected());
      case DISQUALIFICATIONS -> before + count(own.disqualified());
      case FINISHES -> before + count(placed);
      case START_POSITION_SUM -> before + count(placed) * own.start();
      case FINISH_POSITION_SUM -> before + count(placed) * own.finish();
      case RANKED_OPPONENTS -> before + count(otherRank > 0);
      case OPPONENT_RANK_SUM -> before + otherRank;
    };
  }

  private static int count(boolean happened) {
    return happened ? 1 : 0;
  }
}
