package dsotool.ids.pc.decoder;

/**
 * One call to the stream.
 *
 * @param width in bits
 * @param value what it was given; eight bytes that repeat if it is wider
 * @param site stands for the whole chain of calls that led to it
 * @param function the one that called the stream
 * @param member where in the command it was stored; -1 if elsewhere
 * @param decisions how many the run had made by then
 */
public record Read(
    int width, long value, long site, long function, int member, int decisions, boolean inTrailer) {
  public static long maskOf(int width) {
    return width >= Long.SIZE ? -1 : (1L << width) - 1;
  }
}
