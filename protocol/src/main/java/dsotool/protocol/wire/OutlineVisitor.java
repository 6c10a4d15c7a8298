package dsotool.protocol.wire;

/**
 * Hears how fields nest, in wire order, for a view that has no use for a tree of them. A {@link
 * ValueVisitor} hears what lies between.
 */
public interface OutlineVisitor {
  /** A record or a list begins. Its fields and {@link #close} follow, unless this says false. */
  boolean open(String name, Shape shape, Privacy privacy, int offset);

  /** {@code end} is the offset of the first bit after it. */
  void close(int end);

  /** A note that is not on the wire. */
  void label(String name, Object value);

  /** Reads the bits for two visitors. False if they break the layout, or if some are left over. */
  static boolean visit(Layout<?> layout, Bits bits, OutlineVisitor outline, ValueVisitor values) {
    BitReader in = new VisitingReader(bits, outline, values);
    try {
      layout.read(in);
    } catch (MalformedException e) {
      return false;
    }
    return in.remaining() == 0;
  }
}
