package dsotool.emulator.host;

import java.util.Locale;

/** A game that is served. */
public enum Game {
  /** Drakensang Online. */
  PC;

  /** The name on the command line. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
