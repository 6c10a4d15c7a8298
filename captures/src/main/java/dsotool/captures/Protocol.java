package dsotool.captures;

import java.util.Locale;

/** What carried a payload. */
public enum Protocol {
  UDP,
  TCP;

  /** The name in a capture file. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
