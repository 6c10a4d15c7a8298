package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.wire.Layout;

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

  public static final Layout<Experience> LAYOUT =
      f ->
          new Experience(
              f.field("unknownA", U32, Experience::unknownA),
              f.field("level", U32, Experience::level),
              f.field("xp", U32, Experience::xp),
              f.field("levelStart", U32, Experience::levelStart),
              f.field("nextLevelStart", U32, Experience::nextLevelStart),
              f.field("unknownB", U32, Experience::unknownB),
              f.field("fame", U32, Experience::fame),
              f.field("unknownC", U32, Experience::unknownC));

  public static Experience of(int level, int xp, int levelStart, int nextLevelStart) {
    return new Experience(0, level, xp, levelStart, nextLevelStart, 0, 0, 0);
  }
}
