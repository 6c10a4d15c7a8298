package dsotool.protocol.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A reader that also notes where each field lay, even when reading fails half way. */
final class TracingReader extends BitReader {
  /** Twice what the largest message seen live needs. A field costs about 100 bytes. */
  private static final int MAX_FIELDS = 1_000_000;

  private static final int USUAL_FIELDS = 16;
  private static final List<String> ELEMENT_NAMES =
      IntStream.range(0, 256).mapToObj(index -> "[" + index + "]").toList();

  private List<Field> siblings = new ArrayList<>(USUAL_FIELDS);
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
    List<Field> parent = siblings;
    Shape shape = type.shape();
    boolean isLeaf = shape == Shape.VALUE || shape == Shape.UNDECODED;
    List<Field> children = new ArrayList<>(shape == Shape.RECORD ? USUAL_FIELDS : 0);
    int start = position();
    Object shown = null;
    siblings = children;
    traced++;
    try {
      T value = super.read(name, type);
      shown = isLeaf ? type.show(value) : null;
      return value;
    } finally {
      siblings = parent;
      parent.add(
          new Field(
              name,
              start,
              position() - start,
              shape,
              type.privacy(),
              type.meaning(),
              shown,
              isLeaf ? List.of() : children));
    }
  }

  @Override
  int readWhole(String name, IntType type) {
    return read(name, type);
  }

  @Override
  <T> T readElement(int index, Type<T> type) {
    if (traced > MAX_FIELDS) {
      throw new MalformedException("it has over " + MAX_FIELDS + " fields");
    }
    return read(index < ELEMENT_NAMES.size() ? ELEMENT_NAMES.get(index) : "[" + index + "]", type);
  }

  @Override
  void note(String name, Object value) {
    siblings.add(new Field(name, position(), 0, Shape.VALUE, Privacy.PUBLIC, value, List.of()));
  }
}
