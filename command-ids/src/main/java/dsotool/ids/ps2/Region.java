package dsotool.ids.ps2;

import java.nio.ByteBuffer;

/** Bytes of the file that the loader puts at {@code start}. */
record Region(long start, ByteBuffer bytes) {
  long end() {
    return start + bytes.limit();
  }

  boolean holdsWord(long address) {
    return address >= start && address + Integer.BYTES <= end();
  }

  /** The word at an address; 0, which is a {@code nop}, outside the region. */
  int word(long address) {
    return holdsWord(address) ? bytes.getInt((int) (address - start)) : 0;
  }

  /** The byte at an address; 0 outside the region. */
  int byteAt(long address) {
    return address >= start && address < end() ? bytes.get((int) (address - start)) & 0xFF : 0;
  }

  long firstWord() {
    return (start + 3) & ~3L;
  }
}
