package dsotool.db.template;

/** The levels from {@code min} to {@code max}, both included. */
public record LevelRange(int min, int max) {
  public static final int UNLIMITED = Integer.MAX_VALUE;

  public boolean contains(int level) {
    return level >= min && level <= max;
  }
}
