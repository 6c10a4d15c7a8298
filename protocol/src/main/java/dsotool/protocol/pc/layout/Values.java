package dsotool.protocol.pc.layout;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was read of one record, by field name. */
public final class Values implements Holder {
  private final Map<String, Integer> slots;
  private final @Nullable Object[] values;
  private final @Nullable Values enclosing;

  Values(Map<String, Integer> slots, @Nullable Values enclosing) {
    this.slots = slots;
    this.values = new Object[slots.size()];
    this.enclosing = enclosing;
  }

  @Override
  public @Nullable Object get(String name) {
    Integer slot = slots.get(name);
    return slot == null ? null : values[slot];
  }

  /** The same object for all that one layout reads. */
  Map<String, Integer> slots() {
    return slots;
  }

  void set(int slot, @Nullable Object value) {
    values[slot] = value;
  }

  /** A value of this record, or of the one that lies so many levels around it. */
  @Nullable Object at(int levelsUp, int slot) {
    return levelsUp == 0 ? values[slot] : requireNonNull(enclosing).at(levelsUp - 1, slot);
  }

  @Override
  public String toString() {
    return "(" + values.length + " fields)";
  }
}
