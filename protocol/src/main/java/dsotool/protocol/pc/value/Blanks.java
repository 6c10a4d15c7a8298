package dsotool.protocol.pc.value;

import java.util.Collections;
import java.util.List;

/** What commands hold where they have nothing to say. */
public final class Blanks {

  public static final int NO_TEAM = -1;

  /** A time that is written as text, and is not set. */
  public static final String NO_STAMP = "0000-00-00 00:00:00";

  private Blanks() {}

  public static List<Integer> zeros(int count) {
    return Collections.nCopies(count, 0);
  }
}
