package dsotool.protocol.raknet.packet;

import static dsotool.protocol.wire.Types.U16BE;
import static dsotool.protocol.wire.Types.U24;
import static dsotool.protocol.wire.Types.U32BE;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An ACK or a NAK. Both name datagram numbers, not reliable indexes.
 *
 * @param arrivalRate a bandwidth figure that stock RakNet may add to an ACK; nothing here uses it
 */
public record Receipt(int flags, @Nullable Integer arrivalRate, List<Range> ranges)
    implements Packet {
  public static final int HEADER_BYTES = 3;
  public static final int MAX_RANGE_BYTES = 7;

  private static final int ACK = 0xC0;
  private static final int NAK = 0xA0;
  private static final int ACK_WITH_RATE = 0xE0;
  private static final Type<List<Range>> RANGES = Range.LAYOUT.countedBy(U16BE);

  public static final Layout<Receipt> LAYOUT =
      f -> {
        int flags = f.field("flags", U8, Receipt::flags);
        f.note("kind", (flags & ACK) == ACK ? "ack" : "nak");
        return new Receipt(
            flags,
            f.when(
                (flags & ACK_WITH_RATE) == ACK_WITH_RATE,
                "arrivalRate",
                U32BE,
                Receipt::arrivalRate),
            f.field("ranges", RANGES, Receipt::ranges));
      };

  public static Receipt ack(List<Range> ranges) {
    return new Receipt(ACK, null, ranges);
  }

  public static Receipt nak(List<Range> ranges) {
    return new Receipt(NAK, null, ranges);
  }

  public boolean isAck() {
    return (flags & ACK) == ACK;
  }

  public byte[] toBytes() {
    return LAYOUT.encode(this).toByteArray();
  }

  /** Datagram numbers from {@code first} to {@code last}, both included. */
  public record Range(int first, int last) {
    static final Layout<Range> LAYOUT =
        f -> {
          boolean single = f.field("single", U8, range -> range.first == range.last ? 1 : 0) != 0;
          int first = f.field("first", U24, Range::first);
          return new Range(first, single ? first : f.field("last", U24, Range::last));
        };
  }
}
