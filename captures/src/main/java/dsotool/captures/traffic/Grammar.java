package dsotool.captures.traffic;

import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;

/** Takes one game's messages apart. Bad bytes give a part with a problem, never an exception. */
@FunctionalInterface
public interface Grammar {
  Reading read(Side from, Layer layer, Bits bits);

  /** False only if the message surely has no secret field. It is much quicker than reading. */
  default boolean mayNameSecret(Bits bits) {
    return true;
  }
}
