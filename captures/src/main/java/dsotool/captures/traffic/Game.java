package dsotool.captures.traffic;

import java.util.Locale;

/** Whose protocol a connection speaks. */
public enum Game {
  PC,
  PS2;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
