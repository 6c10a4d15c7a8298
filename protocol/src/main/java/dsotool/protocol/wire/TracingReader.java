package dsotool.protocol.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A reader that also notes where each field lay, even when reading fails half way. */
final class TracingReader extends BitReader {
  /** Twice what the largest message seen live needs. A field costs about 100 bytes. */
  private static final int MAX_FIELDS = 1_000_000;

  private List<Field> siblings = new ArrayList<>();
  private int traced;

  TracingReader(Bits bits) {
    super(bits);
  }

  /** The outermost fields read so far. */
  List<Field> fields() {
    return siblings;
  }

  @Override
  public <T> T read(String name, Type<T> type) {
    return trace(name, type, () -> super.read(name, type));
  }

  @Override
  <T> T readElement(int index, Type<T> type) {
    if (traced > MAX_FIELDS) {
      throw new MalformedException("it has over " + MAX_FIELDS + " fields");
    }
    return trace("[" + index + "]", type, () -> super.readElement(index, type));
  }

  @Override
  void note(String name, Object value) {
    siblings.add(new Field(name, position(), 0, Shape.VALUE, Privacy.PUBLIC, value, List.of()));
  }

  private <T> T trace(String name, Type<T> type, Supplier<T> reading) {
    List<Field> parent = siblings;
    List<Field> children = new ArrayList<>();
    int start = position();
    Object shown = null;
    siblings = children;
    traced++;
    try {
      T value = reading.get();
      if (type.shape() == Shape.VALUE || type.shape() == Shape.UNDECODED) {
        shown = type.show(value);
        children.clear();
      }
      return value;
    } finally {
      siblings = parent;
      parent.add(
          new Field(
              name,
              start,
              position() - start,
              type.shape(),
              type.privacy(),
              type.meaning(),
              shown,
              children.isEmpty() ? List.of() : children));
    }
  }
}
