package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.key.Key;

/** A character's level and experience. */
public record Career(int level, long experience) {
  public static final Key<Career> KEY = new Key<>("career");
}
