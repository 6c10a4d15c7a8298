package dsotool.captures.traffic;

import java.util.Locale;

/** Whose protocol a connection speaks. */
public enum Game {
  PC,
  PS2;

  private final String id = name().toLowerCase(Locale.ROOT);

  public String id() {
    return id;
  }
}
