package dsotool.emulator.pc.features.groups;

import dsotool.emulator.pc.social.Profile;
import java.util.List;

/** Up to five characters. The first of them leads. */
public record Group(int id, String name, boolean hidden, List<Profile> members) {
  private static final int SIZE = 5;

  public Profile leader() {
    return members.get(0);
  }

  boolean isLedBy(int character) {
    return leader().id() == character;
  }

  boolean isFull() {
    return members.size() >= SIZE;
  }
}
