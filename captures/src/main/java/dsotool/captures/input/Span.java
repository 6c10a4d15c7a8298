package dsotool.captures.input;

import dsotool.protocol.wire.Bits;

/**
 * Part of an array, read in network byte order. Reading past its end throws {@link
 * IndexOutOfBoundsException}, as with a {@code ByteBuffer}, which is several times dearer to make.
 */
@SuppressWarnings("ArrayRecordComponent") // It is a view, and never compared.
record Span(byte[] bytes, int start, int length) {
  int u8(int offset) {
    return bytes[at(offset, 1)] & 0xFF;
  }

  int u16(int offset) {
    int at = at(offset, 2);
    return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
  }

  int i32(int offset) {
    int at = at(offset, 4);
    return bytes[at] << 24
        | (bytes[at + 1] & 0xFF) << 16
        | (bytes[at + 2] & 0xFF) << 8
        | (bytes[at + 3] & 0xFF);
  }

  long i64(int offset) {
    return (long) i32(offset) << 32 | Integer.toUnsignedLong(i32(offset + 4));
  }

  /** From {@code offset} up to {@code end}. */
  Span slice(int offset, int end) {
    return new Span(bytes, at(offset, end - offset), end - offset);
  }

  /** A copy of the same; empty if {@code end} comes first. */
  Bits bits(int offset, int end) {
    int count = Math.max(0, end - offset);
    return Bits.ofBytes(bytes, at(offset, count), count);
  }

  void copyTo(byte[] target, int position) {
    System.arraycopy(bytes, start, target, position, length);
  }

  private int at(int offset, int count) {
    if (count < 0 || offset + count > length) {
      throw new IndexOutOfBoundsException();
    }
    return start + offset;
  }
}
