package dsotool.db.template;

import java.util.List;
import java.util.function.Predicate;

/** A class's rows of {@code _Template_XPLevels}, lowest first and never empty. */
public record Levels(List<Level> all) {
  /** The table goes further, but the game stops players here. */
  public static final int PLAYER_CAP = 100;

  /** One level, which starts at a total of {@code experience}. */
  public record Level(int number, long experience, double health, double damage, double resource) {}

  /** The row of a level; for one that the table lacks, the nearest below, else the first. */
  public Level at(int number) {
    return last(level -> level.number() <= number);
  }

  /** The level that a total of experience reaches. */
  public Level reachedWith(long experience) {
    return last(level -> level.experience() <= experience && level.number() <= PLAYER_CAP);
  }

  /** Where the next level starts. Always above this level's start, as the client demands. */
  public long nextStart(int number) {
    long start = at(number).experience();
    return all.stream()
        .mapToLong(Level::experience)
        .filter(experience -> experience > start)
        .findFirst()
        .orElse(start + 1);
  }

  private Level last(Predicate<Level> test) {
    for (int i = all.size() - 1; i > 0; i--) {
      if (test.test(all.get(i))) {
        return all.get(i);
      }
    }
    return all.get(0);
  }
}
