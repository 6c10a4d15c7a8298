package dsotool.ids.pc.decoder;

/** A decoder has called a function of the stream that is not known to read. */
final class OtherSlot extends RuntimeException {
  final int slot;
  final long count;

  /** {@code count} is its third argument. */
  OtherSlot(int slot, long count) {
    super(null, null, false, false);
    this.slot = slot;
    this.count = count;
  }
}
