package dsotool.ids.pc.decoder;

/**
 * How this client's decoders are called, and how they call their stream.
 *
 * @param bitsSlot the offset in the stream's vtable of the function that reads bits
 * @param bytesSlot the same for bytes; {@link #UNKNOWN} if strings are read as bits
 * @param bytesReturnCount whether reading bytes returns their count, or else 1
 * @param trailerSlot the slot of a command's vtable that reads its actor; {@link #UNKNOWN} for none
 */
public record Convention(
    int decodeSlot, int trailerSlot, int bitsSlot, int bytesSlot, boolean bytesReturnCount) {
  public static final int UNKNOWN = -1;

  boolean isReadSlot(long offset) {
    return offset >= 0 && (offset == bitsSlot || offset == bytesSlot);
  }
}
