package dsotool.instrument.record;

import java.util.Locale;

/** Why something that the client did is not in the capture. */
public enum Loss {
  BACKLOG(
      "%d records were dropped because they came faster than they could be written. Narrow the"
          + " recording with --port, or leave out --live."),
  OVERLAPPED(
      "%d overlapped receives finished out of sight and are missing. Record this client with a"
          + " packet capture instead."),
  DISCARDED("%d receives threw their bytes away unread (MSG_TRUNC), so those are missing.");

  private final String template;

  Loss(String template) {
    this.template = template;
  }

  /** Its name in the script and in JSON. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  String describe(long count) {
    return template.formatted(count);
  }
}
