package dsotool.ids.pc.pe;

/**
 * One section. Its first {@code storedSize} bytes are in the file; the loader zeroes the rest.
 *
 * @param start virtual address
 */
public record Section(
    long start, long size, int fileOffset, int storedSize, boolean executable, boolean writable) {

  public boolean contains(long address) {
    return address >= start && address < start + size;
  }

  /** The address after the last byte that the file holds. */
  public long storedEnd() {
    return start + storedSize;
  }

  public int offsetOf(long address) {
    return fileOffset + (int) (address - start);
  }

  public long addressOf(int offset) {
    return start + (offset - fileOffset);
  }
}
