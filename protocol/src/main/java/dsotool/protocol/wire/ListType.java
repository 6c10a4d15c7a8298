package dsotool.protocol.wire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The three ways in which a list knows its length. */
sealed interface ListType<T> extends Type<List<T>> {
  /** The PC client refuses a larger count. */
  int MAX_COUNT = 1_000_000;

  Type<T> element();

  @Override
  default Shape shape() {
    return Shape.LIST;
  }

  default List<T> readElements(BitReader in, int count) {
    // Grown as elements arrive, never sized from a count that a peer chose.
    List<T> values = new ArrayList<>();
    while (values.size() < count) {
      values.add(in.readElement(values.size(), element()));
    }
    return Collections.unmodifiableList(values);
  }

  default void writeElements(BitWriter out, List<T> values) {
    for (T value : values) {
      element().write(out, value);
    }
  }

  record Counted<T>(Type<Integer> count, Type<T> element) implements ListType<T> {
    @Override
    public List<T> read(BitReader in) {
      int size = count.read(in);
      if (size < 0 || size > MAX_COUNT) {
        throw new MalformedException(
            "a count of " + Integer.toUnsignedString(size) + " is over the limit of " + MAX_COUNT);
      }
      return readElements(in, size);
    }

    @Override
    public void write(BitWriter out, List<T> values) {
      count.write(out, values.size());
      writeElements(out, values);
    }
  }

  record Fixed<T>(int count, Type<T> element) implements ListType<T> {
    @Override
    public List<T> read(BitReader in) {
      return readElements(in, count);
    }

    @Override
    public void write(BitWriter out, List<T> values) {
      if (values.size() != count) {
        throw new IllegalArgumentException(values.size() + " values in a field of " + count);
      }
      writeElements(out, values);
    }
  }

  record Repeated<T>(int leastBits, int most, Type<T> element) implements ListType<T> {
    @Override
    public List<T> read(BitReader in) {
      List<T> values = new ArrayList<>();
      while (values.size() < most && in.remaining() >= leastBits) {
        values.add(in.readElement(values.size(), element));
      }
      return Collections.unmodifiableList(values);
    }

    @Override
    public void write(BitWriter out, List<T> values) {
      writeElements(out, values);
    }
  }
}
