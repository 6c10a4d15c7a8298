package dsotool.emulator.host;

import java.util.Locale;

/** A game that is served. */
public enum Game {
  /** Drakensang Online. */
  PC,
  /** NASCAR Thunder 2004. */
  PS2;

  /** The name on the command line. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
