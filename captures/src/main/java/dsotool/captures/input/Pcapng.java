package dsotool.captures.input;

import dsotool.captures.traffic.Damage;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The pcapng file: sections in either byte order, each with its own interfaces. */
final class Pcapng {
  static final int SECTION = 0x0A0D0D0A;

  private static final int BYTE_ORDER_MARK = 0x1A2B3C4D;
  private static final int INTERFACE = 1;
  private static final int OBSOLETE_PACKET = 2;
  private static final int SIMPLE_PACKET = 3;
  private static final int ENHANCED_PACKET = 6;
  private static final int TIME_RESOLUTION = 9;
  private static final int TIME_OFFSET = 14;
  private static final int MAX_BLOCK_BYTES = 4 << 20;
  private static final int MAX_INTERFACES = 4096;

  /** Type and length in front, and the length again behind. */
  private static final int FRAMING_BYTES = 12;

  private static final int PACKET_DATA = 28;

  private record Interface(
      int code, @Nullable LinkType link, long ticksPerSecond, long offsetSeconds) {
    long micros(long ticks) {
      long seconds = Long.divideUnsigned(ticks, ticksPerSecond) + offsetSeconds;
      double fraction = Long.remainderUnsigned(ticks, ticksPerSecond) * 1e6 / ticksPerSecond;
      return Math.max(0, seconds * 1_000_000 + (long) fraction);
    }
  }

  private final String name;
  private final Window in;
  private final Packets packets;
  private final Consumer<Damage> damage;
  private final List<Interface> interfaces = new ArrayList<>();
  private final SortedMap<Integer, Long> unreadByLinkType = new TreeMap<>();
  private boolean readAny;

  Pcapng(String name, Window in, Packets packets, Consumer<Damage> damage) {
    this.name = name;
    this.in = in;
    this.packets = packets;
    this.damage = damage;
  }

  void read() throws IOException {
    while (in.has(1)) {
      if (startsBlock()) {
        int length = in.i32(4);
        block(in.i32(0), length);
        in.advance(length);
      } else {
        packets.skipDamage(in, () -> in.has(4) && isKnown(in.i32(0)) && startsBlock());
      }
    }
    if (!readAny && !unreadByLinkType.isEmpty()) {
      throw LinkType.refuse(name, unreadByLinkType.firstKey());
    }
    unreadByLinkType.forEach(
        (code, count) ->
            damage.accept(
                new Damage(
                    "link type " + code,
                    "it is not supported, so " + count + " packets were skipped")));
  }

  private boolean startsBlock() throws IOException {
    if (!in.has(FRAMING_BYTES)) {
      return false;
    }
    if (in.i32(0) == SECTION) {
      in.setOrder(
          in.u8(8) == BYTE_ORDER_MARK >>> 24 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }
    int length = in.i32(4);
    return length >= FRAMING_BYTES
        && length <= MAX_BLOCK_BYTES
        && length % 4 == 0
        && in.has(length)
        && in.i32(length - 4) == length;
  }

  private static boolean isKnown(int type) {
    return type == SECTION || type == INTERFACE || type == SIMPLE_PACKET || type == ENHANCED_PACKET;
  }

  private void block(int type, int length) {
    if (type == SECTION) {
      interfaces.clear();
    } else if (type == INTERFACE
        && length >= FRAMING_BYTES + 8
        && interfaces.size() < MAX_INTERFACES) {
      interfaces.add(describeInterface(length - 4));
    } else if (type == SIMPLE_PACKET && length >= FRAMING_BYTES + 4) {
      packet(0, null, 12, Math.min(in.u32(8), length - 16), length);
    } else if ((type == ENHANCED_PACKET || type == OBSOLETE_PACKET) && length >= PACKET_DATA + 4) {
      if (in.u32(20) < in.u32(24)) {
        packets.cutTo(in.i32(20));
      }
      long source = type == ENHANCED_PACKET ? in.u32(8) : in.u16(8);
      packet(source, in.u32(12) << 32 | in.u32(16), PACKET_DATA, in.u32(20), length);
    }
  }

  private Interface describeInterface(int end) {
    long ticksPerSecond = 1_000_000;
    long offsetSeconds = 0;
    for (int at = 16;
        at + 4 <= end && at + 4 + in.u16(at + 2) <= end;
        at += 4 + ((in.u16(at + 2) + 3) & ~3)) {
      if (in.u16(at) == TIME_RESOLUTION && in.u16(at + 2) == 1) {
        int resolution = in.u8(at + 4);
        ticksPerSecond = (long) Math.pow(resolution < 0x80 ? 10 : 2, resolution & 0x7F);
      } else if (in.u16(at) == TIME_OFFSET && in.u16(at + 2) == 8) {
        offsetSeconds = in.i64(at + 4);
      }
    }
    return new Interface(
        in.u16(8), LinkType.of(in.u16(8)).orElse(null), ticksPerSecond, offsetSeconds);
  }

  private void packet(long source, @Nullable Long ticks, int start, long length, int blockLength) {
    if (source >= interfaces.size() || start + length > blockLength - 4) {
      packets.skip();
      damage.accept(new Damage(in.place(), "a packet's interface or length is wrong"));
      return;
    }
    Interface from = interfaces.get((int) source);
    if (from.link == null) {
      packets.skip();
      unreadByLinkType.merge(from.code, 1L, Long::sum);
      return;
    }
    readAny = true;
    packets.accept(
        from.link, ticks == null ? 0 : from.micros(ticks), in.slice(start, (int) length));
  }
}
