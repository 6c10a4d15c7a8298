package dsotool.captures.traffic;

import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;

/** Takes one game's messages apart. Bad bytes give a part with a problem, never an exception. */
@FunctionalInterface
public interface Grammar {
  Reading read(Side from, Layer layer, Bits bits);

  /**
   * Shows the parts to a visitor without building their fields, which is several times as fast.
   * False if that cannot be done, as for a damaged message: forget what was heard, and {@link
   * #read}.
   */
  default boolean skim(Side from, Layer layer, Bits bits, PartVisitor visitor) {
    return false;
  }
}
