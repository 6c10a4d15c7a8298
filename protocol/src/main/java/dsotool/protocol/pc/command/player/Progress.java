package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.wire.Layout;

/** Level and experience. The client asserts unless the next level starts above this one. */
public record Progress(
    int unknownA,
    int level,
    int xp,
    int levelStart,
    int nextLevelStart,
    int unknownB,
    int fame,
    int unknownC) {

  public static final Layout<Progress> LAYOUT =
      f ->
          new Progress(
              f.field("unknownA", U32, Progress::unknownA),
              f.field("level", U32, Progress::level),
              f.field("xp", U32, Progress::xp),
              f.field("levelStart", U32, Progress::levelStart),
              f.field("nextLevelStart", U32, Progress::nextLevelStart),
              f.field("unknownB", U32, Progress::unknownB),
              f.field("fame", U32, Progress::fame),
              f.field("unknownC", U32, Progress::unknownC));

  public static Progress of(int level, int xp, int levelStart, int nextLevelStart) {
    return new Progress(0, level, xp, levelStart, nextLevelStart, 0, 0, 0);
  }
}
