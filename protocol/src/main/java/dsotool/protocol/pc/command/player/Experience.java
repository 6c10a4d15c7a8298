package dsotool.protocol.pc.command.player;

/** Level and experience. The client asserts unless the next level starts above this one. */
public record Experience(
    int unknownA,
    int level,
    int xp,
    int levelStart,
    int nextLevelStart,
    int unknownB,
    int fame,
    int unknownC) {

  public static Experience of(int level, int xp, int levelStart, int nextLevelStart) {
    return new Experience(0, level, xp, levelStart, nextLevelStart, 0, 0, 0);
  }
}
