package dsotool.emulator.pc.world.rule;

/**
 * What a character has earned.
 *
 * @param gold in copper
 * @param andermant its account's
 */
public record Career(int level, long experience, long gold, int andermant) {
  public Career plusMoney(long moreGold, int moreAndermant) {
    return new Career(
        level,
        experience,
        gold + moreGold,
        (int) Math.min(Integer.MAX_VALUE, (long) andermant + moreAndermant));
  }

  public Career at(int newLevel, long newExperience) {
    return new Career(newLevel, newExperience, gold, andermant);
  }
}
