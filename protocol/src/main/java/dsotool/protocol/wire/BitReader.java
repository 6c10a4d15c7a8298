package dsotool.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Reads bits in order, top bit of each byte first. Nothing ever realigns. */
public sealed class BitReader permits TracingReader {
  private final byte[] bytes;
  private final int end;
  private final Fields.Reading<?> fields = new Fields.Reading<>(this);
  private int position;

  public BitReader(Bits bits) {
    this.bytes = bits.bytes;
    this.end = bits.length();
  }

  /** Reads the array in place: it must not change meanwhile. */
  public BitReader(byte[] bytes) {
    this.bytes = bytes;
    this.end = bytes.length * 8;
  }

  public final int position() {
    return position;
  }

  public final int remaining() {
    return end - position;
  }

  /** Reads a value under the name that errors and the field view give it. */
  public <T> T read(String name, Type<T> type) {
    try {
      return readUnnamed(type);
    } catch (MalformedException e) {
      throw e.within(name);
    }
  }

  int readWhole(String name, IntType type) {
    if (type.width > remaining()) {
      throw tooShortFor(type.width).within(name);
    }
    return readInt(type);
  }

  <T> T readElement(int index, Type<T> type) {
    try {
      return readUnnamed(type);
    } catch (MalformedException e) {
      throw e.within("[" + index + "]");
    }
  }

  final <T> T readUnnamed(Type<T> type) {
    return type instanceof BuiltIn<T> builtIn
        ? builtIn.read(this)
        : ((Layout<T>) type).describe(asFields());
  }

  @SuppressWarnings("unchecked") // Reading never looks at a record, so one serves every layout.
  final <R> Fields<R> asFields() {
    return (Fields.Reading<R>) fields;
  }

  /** Adds a label to the field view; plain reading has no use for it. */
  void note(String name, Object value) {}

  /** Up to eight bits as a number, the first bit highest. */
  public final int readSmall(int width) {
    require(width);
    int index = position >>> 3;
    int shift = position & 7;
    int window = (bytes[index] & 0xFF) << 8;
    if (shift + width > 8) {
      window |= bytes[index + 1] & 0xFF;
    }
    position += width;
    return (window >>> (16 - shift - width)) & ((1 << width) - 1);
  }

  /** Nearly every field comes through here, so it has no loop. */
  final int readInt(IntType type) {
    int width = type.width;
    require(width);
    int start = position;
    position = start + width;

    // The bits gather at the top of an int, in wire order.
    byte[] from = bytes;
    int at = start >>> 3;
    int shift = start & 7;
    int span = shift + width;
    int top = from[at] << 24;
    if (span > 8) {
      top |= (from[at + 1] & 0xFF) << 16;
    }
    if (span > 16) {
      top |= (from[at + 2] & 0xFF) << 8;
    }
    if (span > 24) {
      top |= from[at + 3] & 0xFF;
    }
    top <<= shift;
    if (span > 32) {
      top |= (from[at + 4] & 0xFF) >>> (8 - shift);
    }

    int spare = Integer.SIZE - width;
    if (!type.bigEndian) {
      top = Integer.reverseBytes(top) << spare;
    }
    return type.signed ? top >> spare : top >>> spare;
  }

  public final long readLittleEndian(int byteCount) {
    require(byteCount * 8);
    int index = position >>> 3;
    int shift = position & 7;
    byte[] from = bytes;
    long value = 0;
    if (shift == 0) {
      for (int i = index + byteCount - 1; i >= index; i--) {
        value = value << 8 | (from[i] & 0xFF);
      }
    } else {
      for (int i = index + byteCount - 1; i >= index; i--) {
        value = value << 8 | ((from[i] << shift | (from[i + 1] & 0xFF) >>> (8 - shift)) & 0xFF);
      }
    }
    position += byteCount * 8;
    return value;
  }

  public final long readBigEndian(int byteCount) {
    return Long.reverseBytes(readLittleEndian(byteCount)) >>> (64 - 8 * byteCount);
  }

  public final Bits readBits(int length) {
    require(length);
    byte[] copy = new byte[(length + 7) >>> 3];
    int whole = length >>> 3;
    if ((position & 7) == 0) {
      System.arraycopy(bytes, position >>> 3, copy, 0, whole);
    } else {
      int shift = position & 7;
      for (int i = 0, at = position >>> 3; i < whole; i++, at++) {
        copy[i] = (byte) (bytes[at] << shift | (bytes[at + 1] & 0xFF) >>> (8 - shift));
      }
    }
    position += whole * 8;
    int tail = length & 7;
    if (tail != 0) {
      copy[whole] = (byte) (readSmall(tail) << (8 - tail));
    }
    return new Bits(copy, length);
  }

  /** So many bytes of UTF-8. */
  final String readText(int byteCount) {
    if (byteCount == 0) {
      return "";
    }
    if ((position & 7) != 0) {
      return new String(readBits(8 * byteCount).bytes, UTF_8);
    }
    int start = position >>> 3;
    skip(8 * byteCount);
    return new String(bytes, start, byteCount, UTF_8);
  }

  public final void skip(int length) {
    require(length);
    position += length;
  }

  private void require(int length) {
    if (length < 0 || length > remaining()) {
      throw tooShortFor(length);
    }
  }

  private MalformedException tooShortFor(int length) {
    return new MalformedException(
        "needs " + length + " bits at bit " + position + ", but " + remaining() + " are left");
  }
}
