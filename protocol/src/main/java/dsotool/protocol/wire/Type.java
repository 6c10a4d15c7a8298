package dsotool.protocol.wire;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one kind of value lies on the wire. {@link Types} has the primitives. */
public sealed interface Type<T> permits Layout, BuiltIn {
  /** Reads a value, or throws {@link MalformedException}. */
  T read(BitReader in);

  void write(BitWriter out, T value);

  /**
   * Writes a value that is given as the field view shows it: a map for a record, a list for a list.
   *
   * @param shown null for the default
   * @throws MalformedException if it is no value of this type
   */
  T fill(BitWriter out, @Nullable Object shown);

  /** The value as the field view shows it. */
  default Object show(T value) {
    return value;
  }

  default Shape shape() {
    return Shape.VALUE;
  }

  default Privacy privacy() {
    return Privacy.PUBLIC;
  }

  default Meaning meaning() {
    return Meaning.PLAIN;
  }

  /** Reads a value from the start of the bits and ignores what follows it. */
  default T decode(Bits bits) {
    return read(new BitReader(bits));
  }

  default Bits encode(T value) {
    BitWriter out = new BitWriter();
    write(out, value);
    return out.toBits();
  }

  /** The same bits, held in another Java type. */
  default <U> Type<U> map(Function<T, U> fromWire, Function<U, T> toWire) {
    return new MappedType<>(this, fromWire, toWire);
  }

  /** {@code parse} undoes {@code view}, or throws {@link IllegalArgumentException}. */
  default Type<T> shownAs(Function<T, String> view, Function<String, T> parse) {
    return new SpelledType<>(this, view, parse);
  }

  /** The same, with another default for {@link #fill}. */
  default Type<T> orElse(T preset) {
    return new MarkedType<>(this, privacy(), meaning(), preset);
  }

  default Type<T> marked(Privacy privacy) {
    return new MarkedType<>(this, privacy, meaning(), null);
  }

  default Type<T> standingFor(Meaning meaning) {
    return new MarkedType<>(this, privacy(), meaning, null);
  }

  /** A {@code u32} count, then the values. */
  default Type<List<T>> list() {
    return countedBy(Types.U32);
  }

  default Type<List<T>> countedBy(Type<Integer> count) {
    return new ListType.Counted<>(count, this);
  }

  /** Exactly so many values, with no count. */
  default Type<List<T>> times(int count) {
    return new ListType.Fixed<>(count, this);
  }

  /** Values for as long as {@code leastBits} remain, and no more than {@code most} of them. */
  default Type<List<T>> repeated(int leastBits, int most) {
    return new ListType.Repeated<>(leastBits, most, this);
  }
}
