package dsotool.protocol.wire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The three ways in which a list knows its length. */
abstract sealed class ListType<T> extends BuiltIn<List<T>> {
  /** The PC client refuses a larger count. */
  private static final int MAX_COUNT = 1_000_000;

  /** Defaults make far more bits than the text that asks for them. */
  private static final int MAX_FILLED_BYTES = 8 << 20;

  private static final int FIRST_CAPACITY = 4;

  private final Type<T> element;

  private ListType(Type<T> element) {
    super(Shape.LIST);
    this.element = element;
  }

  /** At most {@code most} elements, for as long as {@code leastBits} remain. */
  final List<T> readElements(BitReader in, int most, int leastBits) {
    if (most == 0) {
      return List.of();
    }

    // Grown as elements arrive, never sized from a count that a peer chose.
    List<T> values = new ArrayList<>(Math.min(most, FIRST_CAPACITY));
    while (values.size() < most && in.remaining() >= leastBits) {
      values.add(in.readElement(values.size(), element));
    }
    return Collections.unmodifiableList(values);
  }

  @Override
  public void write(BitWriter out, List<T> values) {
    for (int i = 0; i < values.size(); i++) {
      element.write(out, values.get(i));
    }
  }

  @Override
  public List<T> fill(BitWriter out, @Nullable Object shown) {
    List<T> values = new ArrayList<>();
    for (Object each : Shown.list(shown)) {
      if (out.byteCount() > MAX_FILLED_BYTES) {
        throw new MalformedException(
            "the message passes the limit of " + MAX_FILLED_BYTES + " bytes");
      }
      try {
        values.add(element.fill(out, each));
      } catch (MalformedException e) {
        throw e.within("[" + values.size() + "]");
      }
    }
    return values;
  }

  static final class Counted<T> extends ListType<T> {
    private final Type<Integer> count;

    Counted(Type<Integer> count, Type<T> element) {
      super(element);
      this.count = count;
    }

    @Override
    public List<T> read(BitReader in) {
      int size = in.readUnnamed(count);
      if (size < 0 || size > MAX_COUNT) {
        throw new MalformedException(
            "a count of " + Integer.toUnsignedString(size) + " is over the limit of " + MAX_COUNT);
      }
      return readElements(in, size, 0);
    }

    @Override
    public void write(BitWriter out, List<T> values) {
      count.write(out, values.size());
      super.write(out, values);
    }

    @Override
    public List<T> fill(BitWriter out, @Nullable Object shown) {
      count.fill(out, Shown.list(shown).size());
      return super.fill(out, shown);
    }
  }

  static final class Fixed<T> extends ListType<T> {
    private final int count;

    Fixed(int count, Type<T> element) {
      super(element);
      this.count = count;
    }

    @Override
    public List<T> read(BitReader in) {
      return readElements(in, count, 0);
    }

    @Override
    public List<T> fill(BitWriter out, @Nullable Object shown) {
      if (shown != null && Shown.list(shown).size() != count) {
        throw Shown.isNot(shown, "a list of exactly " + count);
      }
      return super.fill(out, shown != null ? shown : Collections.nCopies(count, null));
    }

    @Override
    public void write(BitWriter out, List<T> values) {
      if (values.size() != count) {
        throw new IllegalArgumentException(values.size() + " values in a field of " + count);
      }
      super.write(out, values);
    }
  }

  static final class Repeated<T> extends ListType<T> {
    private final int leastBits;
    private final int most;

    Repeated(int leastBits, int most, Type<T> element) {
      super(element);
      this.leastBits = leastBits;
      this.most = most;
    }

    @Override
    public List<T> read(BitReader in) {
      return readElements(in, most, leastBits);
    }
  }
}
