package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Read;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One field that a decoder reads: a value, or a count and its elements. It has no name or type. */
public final class Item {
  /**
   * A test of an earlier field. One that is absent counts as 0.
   *
   * @param isNegated whether it holds for every value but these
   */
  public record Term(Item field, Set<Long> values, boolean isNegated) {
    boolean holdsFor(long value) {
      return values.contains(value) != isNegated;
    }
  }

  private final Read read;
  private final List<Item> element;

  /** Whether all the elements are taken in one read, as a string's bytes are. */
  final boolean isBulk;

  /** Values that were accepted, in groups after which the decoder reads the same. */
  List<List<Long>> groups;

  /** Whether any other value seems to be accepted too. */
  boolean isOpen;

  List<Term> terms = List.of();

  Item(Read read, List<Item> element, boolean isBulk, List<List<Long>> groups) {
    this.read = read;
    this.element = element;
    this.isBulk = isBulk;
    this.groups = groups;
  }

  /** Of the value, or of the count. */
  public int width() {
    return read.width();
  }

  /** The first read that was seen of it. */
  public Read read() {
    return read;
  }

  public boolean isList() {
    return !element.isEmpty();
  }

  /** Whether it has the form of a {@code str} or a {@code blob}. */
  public boolean isText() {
    return width() == Short.SIZE
        && element.size() == 1
        && element.get(0).width() == Byte.SIZE
        && !element.get(0).isList();
  }

  /** Whether the decoder accepts one value or length alone. */
  public boolean hasOneValue() {
    return groups.stream().flatMap(List::stream).distinct().count() == 1;
  }

  /** The fields of each element. */
  public List<Item> element() {
    return element;
  }

  /** It is there if all of these hold. */
  public List<Term> terms() {
    return terms;
  }

  /** Whether the two read alike, whatever their conditions. */
  public boolean hasShapeOf(Item other) {
    if (width() != other.width()
        || isBulk != other.isBulk
        || read.inTrailer() != other.read.inTrailer()
        || element.size() != other.element.size()) {
      return false;
    }
    return IntStream.range(0, element.size())
        .allMatch(i -> element.get(i).hasShapeOf(other.element.get(i)));
  }

  /** This item and all inside it. */
  Stream<Item> walk() {
    return Stream.concat(Stream.of(this), element.stream().flatMap(Item::walk));
  }
}
