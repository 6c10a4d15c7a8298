package dsotool.protocol.wire;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One node of the field view.
 *
 * @param offset in bits from the start of the message or datagram
 * @param width in bits; 0 for a label that is not on the wire
 * @param value null for a record, a list, or a field that could not be read
 */
public record Field(
    String name,
    int offset,
    int width,
    Shape shape,
    Privacy privacy,
    Meaning meaning,
    @Nullable Object value,
    List<Field> children) {
  public static final String MASK = "<secret>";

  /** A field with no special meaning. */
  public Field(
      String name,
      int offset,
      int width,
      Shape shape,
      Privacy privacy,
      @Nullable Object value,
      List<Field> children) {
    this(name, offset, width, shape, privacy, Meaning.PLAIN, value, children);
  }

  /** The offset of the first bit after it. */
  public int end() {
    return offset + width;
  }

  public Optional<Field> child(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).findFirst();
  }

  /** This field and all below it, in wire order. */
  public Stream<Field> walk() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Field::walk));
  }

  public Field withChildren(List<Field> others) {
    return new Field(name, offset, width, shape, privacy, meaning, value, others);
  }

  /** The same fields, {@code bits} further on. */
  public Field shifted(int bits) {
    List<Field> moved = children.stream().map(child -> child.shifted(bits)).toList();
    return new Field(name, offset + bits, width, shape, privacy, meaning, value, moved);
  }

  /** The same fields with {@link #MASK} for each secret value. */
  public Field masked() {
    return privacy == Privacy.SECRET
        ? new Field(name, offset, width, Shape.VALUE, privacy, meaning, MASK, List.of())
        : withChildren(children.stream().map(Field::masked).toList());
  }

  /** The values alone, as nested maps and lists. */
  public @Nullable Object toPlain() {
    if (shape == Shape.RECORD) {
      Map<String, @Nullable Object> plain = new LinkedHashMap<>();
      children.forEach(child -> plain.put(child.name, child.toPlain()));
      return plain;
    }
    return shape == Shape.LIST ? children.stream().map(Field::toPlain).toList() : value;
  }
}
