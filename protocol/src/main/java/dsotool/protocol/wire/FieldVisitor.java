package dsotool.protocol.wire;

import org.jspecify.annotations.Nullable;

/** Hears fields in wire order, for a view that has no use for a tree of them. */
public interface FieldVisitor {
  /** A record or a list begins. Its fields and {@link #close} follow, unless this says false. */
  boolean open(String name, Shape shape, Privacy privacy, int offset);

  /** {@code end} is the offset of the first bit after it. */
  void close(int end);

  /** A public whole number, as most fields are. */
  void number(String name, Meaning meaning, long value);

  /** Any other value; null if it could not be read. */
  void value(String name, Privacy privacy, Meaning meaning, @Nullable Object value);

  /** A note that is not on the wire. */
  void label(String name, Object value);

  /** Reads the bits for a visitor. False if they break the layout, or if some are left over. */
  static boolean visit(Layout<?> layout, Bits bits, FieldVisitor visitor) {
    BitReader in = new VisitingReader(bits, visitor);
    try {
      layout.read(in);
    } catch (MalformedException e) {
      return false;
    }
    return in.remaining() == 0;
  }
}
