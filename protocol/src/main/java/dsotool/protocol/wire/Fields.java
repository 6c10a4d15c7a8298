package dsotool.protocol.wire;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What a {@link Layout} describes itself to. */
public sealed interface Fields<R> permits Fields.Reading, Fields.Writing, Filling {
  <T> T field(String name, Type<T> type, Function<R, T> accessor);

  /** The same, and the compiler's choice for the commonest type. */
  int field(String name, IntType type, Function<R, Integer> accessor);

  /** Another layout's fields, as if they were this one's. */
  <T> T inline(Layout<T> layout, Function<R, T> accessor);

  /** A field that is read when the number of bits left says so, and written unless it is null. */
  <T> @Nullable T optional(
      String name, Type<T> type, Function<R, @Nullable T> accessor, IntPredicate bitsLeft);

  /** A label of no width for the field view, such as the name behind an id. */
  void note(String name, Object value);

  /** A field of a type that the caller has chosen because the record is of this subclass. */
  <T extends R> T variant(Class<T> subclass, Layout<T> layout);

  /** A field that is on the wire exactly when {@code present}, and otherwise null. */
  <T> @Nullable T when(
      boolean present, String name, Type<T> type, Function<R, @Nullable T> accessor);

  /** A field with only one valid value. */
  <T> void constant(String name, Type<T> type, T expected);

  /** The same, and the compiler's choice for a whole number. */
  void constant(String name, IntType type, int expected);

  /** Takes the values from the wire. */
  record Reading<R>(BitReader in) implements Fields<R> {
    @Override
    public <T> T field(String name, Type<T> type, Function<R, T> accessor) {
      return in.read(name, type);
    }

    @Override
    public int field(String name, IntType type, Function<R, Integer> accessor) {
      return in.readWhole(name, type);
    }

    @Override
    public <T> T inline(Layout<T> layout, Function<R, T> accessor) {
      return layout.describe(in.asFields());
    }

    @Override
    public <T> @Nullable T optional(
        String name, Type<T> type, Function<R, @Nullable T> accessor, IntPredicate bitsLeft) {
      return bitsLeft.test(in.remaining()) ? in.read(name, type) : null;
    }

    @Override
    public void note(String name, Object value) {
      in.note(name, value);
    }

    @Override
    public <T extends R> T variant(Class<T> subclass, Layout<T> layout) {
      return layout.describe(in.asFields());
    }

    @Override
    public <T> @Nullable T when(
        boolean present, String name, Type<T> type, Function<R, @Nullable T> accessor) {
      return present ? in.read(name, type) : null;
    }

    @Override
    public <T> void constant(String name, Type<T> type, T expected) {
      T found = in.read(name, type);
      if (!found.equals(expected)) {
        throw unexpected(name, type, found, expected);
      }
    }

    @Override
    public void constant(String name, IntType type, int expected) {
      int found = in.readWhole(name, type);
      if (found != expected) {
        throw unexpected(name, type, found, expected);
      }
    }

    private static <T> MalformedException unexpected(
        String name, Type<T> type, T found, T expected) {
      return new MalformedException("is " + type.show(found) + ", not " + type.show(expected))
          .within(name);
    }
  }

  /** Takes the values from a record and puts them on the wire. */
  record Writing<R>(BitWriter out, R source) implements Fields<R> {
    @Override
    public <T> T field(String name, Type<T> type, Function<R, T> accessor) {
      try {
        T value = accessor.apply(source);
        type.write(out, value);
        return value;
      } catch (IllegalArgumentException tooLarge) {
        // A user's layout may be narrower than the server's value, and the log must say which
        // field.
        throw name.isEmpty()
            ? tooLarge
            : new IllegalArgumentException(name + ": " + tooLarge.getMessage(), tooLarge);
      }
    }

    @Override
    public int field(String name, IntType type, Function<R, Integer> accessor) {
      int value = accessor.apply(source);
      type.writeInt(out, value);
      return value;
    }

    @Override
    public <T> T inline(Layout<T> layout, Function<R, T> accessor) {
      return field("", layout, accessor);
    }

    @Override
    public <T> @Nullable T optional(
        String name, Type<T> type, Function<R, @Nullable T> accessor, IntPredicate bitsLeft) {
      return when(accessor.apply(source) != null, name, type, accessor);
    }

    @Override
    public void note(String name, Object value) {}

    @Override
    public <T extends R> T variant(Class<T> subclass, Layout<T> layout) {
      T value = subclass.cast(source);
      layout.write(out, value);
      return value;
    }

    @Override
    public <T> @Nullable T when(
        boolean present, String name, Type<T> type, Function<R, @Nullable T> accessor) {
      if (!present) {
        return null;
      }
      T value = requireNonNull(accessor.apply(source), name);
      type.write(out, value);
      return value;
    }

    @Override
    public <T> void constant(String name, Type<T> type, T expected) {
      type.write(out, expected);
    }

    @Override
    public void constant(String name, IntType type, int expected) {
      type.writeInt(out, expected);
    }
  }
}
