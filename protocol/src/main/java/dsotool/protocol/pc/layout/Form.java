package dsotool.protocol.pc.layout;

import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type with every name in it resolved. It can be walked, and it reads and writes. */
public sealed interface Form permits Form.Leaf, Form.Repeated, RecordForm {
  /** The wire type, inside a record that has these values so far. */
  Type<Object> type(Values enclosing);

  /** What is written for a value that may be missing, or of another kind or length. */
  Object fitted(@Nullable Object value);

  /** One value. */
  final class Leaf implements Form {
    private final Scalar scalar;
    private final Object preset;
    private final Type<Object> type;

    Leaf(Scalar scalar, Object preset, Privacy privacy, Meaning meaning) {
      this.scalar = scalar;
      this.preset = preset;
      Type<Object> marked =
          meaning == Meaning.PLAIN ? scalar.wire : scalar.wire.standingFor(meaning);
      marked = privacy == Privacy.PUBLIC ? marked : marked.marked(privacy);
      type = preset.equals(scalar.zero) ? marked : marked.orElse(preset);
    }

    public Scalar scalar() {
      return scalar;
    }

    /** What is written when no value is given. */
    public Object preset() {
      return preset;
    }

    public Privacy privacy() {
      return type.privacy();
    }

    public Meaning meaning() {
      return type.meaning();
    }

    @Override
    public Type<Object> type(Values enclosing) {
      return type;
    }

    @Override
    public Object fitted(@Nullable Object value) {
      Object converted = scalar.convert(value);
      return converted != null ? converted : preset;
    }
  }

  /**
   * A list or an array.
   *
   * @param count the type of the count before it; null if it always has {@code length} elements
   */
  record Repeated(@Nullable Scalar count, int length, Form element) implements Form {
    @Override
    @SuppressWarnings("unchecked") // A count is an Integer, and what is written has been fitted.
    public Type<Object> type(Values enclosing) {
      Type<Object> each = element.type(enclosing);
      Type<?> list =
          count == null ? each.times(length) : each.countedBy((Type<Integer>) (Type<?>) count.wire);
      return (Type<Object>) list;
    }

    @Override
    public Object fitted(@Nullable Object value) {
      List<?> given = value instanceof List<?> list ? list : List.of();
      int size = count == null ? length : given.size();
      List<Object> fitted = new ArrayList<>(size);
      for (int i = 0; i < size; i++) {
        fitted.add(element.fitted(i < given.size() ? given.get(i) : null));
      }
      return fitted;
    }
  }
}
