package dsotool.emulator.ps2.saved;

/** One of a driver's totals. The names are keys in the store. */
public enum DriverStat {
  POINTS,
  /** Races against another player that were won, whatever the computer's cars did. */
  WINS,
  LOSSES,
  /** Wins in a row, or below zero, losses. */
  STREAK,
  WINS_OVER_TOP_100,
  LOSSES_TO_TOP_100,
  /** First places in the whole field. */
  RACE_WINS,
  TOP_FIVES,
  TOP_TENS,
  POLES,
  BEST_FINISH,
  LAPS,
  LAPS_LED,
  RACES,
  /** Races less disconnects. */
  STARTS,
  DISCONNECTS,
  DISQUALIFICATIONS,
  /** Races that were driven to the end: those that the next two add up. */
  FINISHES,
  START_POSITION_SUM,
  FINISH_POSITION_SUM,
  RANKED_OPPONENTS,
  OPPONENT_RANK_SUM
}
