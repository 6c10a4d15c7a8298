package dsotool.protocol.pc.value;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What commands hold where they have nothing to say. */
public final class Blanks {

  public static final int NO_TEAM = -1;

  /** A time that is written as text, and is not set. */
  public static final String NO_STAMP = "0000-00-00 00:00:00";

  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private Blanks() {}

  /** A time that is written as text. */
  public static String stamp(Optional<Instant> time) {
    return time.map(STAMP::format).orElse(NO_STAMP);
  }

  public static List<Integer> zeros(int count) {
    return Collections.nCopies(count, 0);
  }
}
