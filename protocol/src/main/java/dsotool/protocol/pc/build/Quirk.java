package dsotool.protocol.pc.build;

import java.util.Locale;

/** A point that no recording settles. Each is on unless switched off with {@code --quirk}. */
public enum Quirk {
  /** Descriptions of other players end with a third string. */
  EMBLEM,
  /** The server's skill commands have a bit after the cast id. */
  MARKER,
  /** Of a cast's two unblock frames, the motion's comes before the skill's. */
  MOTION_UNBLOCK_FIRST,
  /** An arrival includes the skill book. */
  SKILL_BOOK,
  /** An arrival includes the action bars. */
  QUICK_SLOTS;

  /** The name on the command line. */
  public String flagName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
