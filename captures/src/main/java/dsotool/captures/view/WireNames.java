package dsotool.captures.view;

import dsotool.protocol.wire.Meaning;
import java.util.Optional;

/** The names behind wire indexes, which only a client's database knows. */
@FunctionalInterface
public interface WireNames {
  WireNames NONE = (table, index) -> Optional.empty();

  /** {@code table} is {@link Meaning#SKILL} or {@link Meaning#EFFECT}. */
  Optional<String> find(Meaning table, int index);
}
