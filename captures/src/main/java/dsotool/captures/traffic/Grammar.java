package dsotool.captures.traffic;

import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one game's messages apart. Bad bytes give a part with a problem, never an exception. */
@FunctionalInterface
public interface Grammar {
  Reading read(Side from, Layer layer, Bits bits);

  /** What the undecoded bits among these fields may be, in wire order. Masked ones give nothing. */
  default List<Guess> guess(Side from, Field shown) {
    return List.of();
  }

  /** The name of the client build that it reads, if the game has builds. */
  default @Nullable String build() {
    return null;
  }

  /** False only if the message surely has no secret field. It is much quicker than reading. */
  default boolean mayNameSecret(Bits bits) {
    return true;
  }
}
