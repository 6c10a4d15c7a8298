package dsotool.protocol.pc.layout;

import org.jspecify.annotations.Nullable;

/** Gives values by field name. */
@FunctionalInterface
public interface Holder {
  /** Null if there is none of that name. */
  @Nullable Object get(String name);
}
