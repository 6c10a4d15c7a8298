package dsotool.db.map;

/** A row of the travel menu, with its bit among a player's unlocked targets. */
public record TravelTarget(String accessId, int bit) {
  /** The client keeps this many. */
  public static final int BITS = 128;
}
