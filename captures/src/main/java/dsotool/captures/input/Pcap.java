package dsotool.captures.input;

import dsotool.captures.CaptureException;
import java.io.IOException;
import java.nio.ByteOrder;

/** The classic pcap file, in either byte order, with microseconds or nanoseconds. */
final class Pcap {
  private static final int MICROS = 0xA1B2C3D4;
  private static final int NANOS = 0xA1B23C4D;
  private static final int FILE_HEADER_BYTES = 24;
  private static final int RECORD_HEADER_BYTES = 16;
  private static final int NO_RECORD = -1;
  private static final long DAY_SECONDS = 86_400;

  private final String name;
  private final Window in;
  private final Packets packets;

  private long lastSeconds = -1;

  Pcap(String name, Window in, Packets packets) {
    this.name = name;
    this.in = in;
    this.packets = packets;
  }

  static boolean hasMagic(int firstWord) {
    return isMagic(firstWord) || isMagic(Integer.reverseBytes(firstWord));
  }

  void read() throws IOException {
    if (!in.has(FILE_HEADER_BYTES)) {
      throw new CaptureException(name + " ends inside its pcap header. Capture again.");
    }
    in.setOrder(isMagic(in.i32(0)) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    boolean inNanos = in.i32(0) == NANOS;
    // The upper half says whether frames end with a checksum.
    int code = in.i32(20) & 0xFFFF;
    LinkType link = LinkType.of(code).orElseThrow(() -> LinkType.refuse(name, code));

    in.advance(FILE_HEADER_BYTES);
    while (in.has(1)) {
      int length = recordLength();
      if (length == NO_RECORD) {
        // Records carry no marker, so the next one is known by a length and a time that make sense.
        packets.skipDamage(in, () -> recordLength() != NO_RECORD && isPlausible());
        continue;
      }
      lastSeconds = in.u32(0);
      if (length < in.u32(12)) {
        packets.cutTo(length);
      }
      packets.accept(
          link,
          lastSeconds * 1_000_000 + (inNanos ? in.u32(4) / 1000 : in.u32(4)),
          in.slice(RECORD_HEADER_BYTES, length));
      in.advance(RECORD_HEADER_BYTES + length);
    }
  }

  private int recordLength() throws IOException {
    if (!in.has(RECORD_HEADER_BYTES)) {
      return NO_RECORD;
    }
    int length = in.i32(8);
    return length > 0
            && length <= Math.min(Packets.MAX_BYTES, in.u32(12))
            && in.has(RECORD_HEADER_BYTES + length)
        ? length
        : NO_RECORD;
  }

  private boolean isPlausible() {
    return in.u32(12) <= Packets.MAX_BYTES
        && in.u32(4) < 1_000_000_000
        && (lastSeconds < 0
            ? in.u32(8) == in.u32(12)
            : Math.abs(in.u32(0) - lastSeconds) < DAY_SECONDS);
  }

  private static boolean isMagic(int word) {
    return word == MICROS || word == NANOS;
  }
}
