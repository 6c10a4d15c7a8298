package dsotool.protocol.raknet.packet;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.U16BE;
import static dsotool.protocol.wire.Types.U24;
import static dsotool.protocol.wire.Types.U32BE;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.IntType;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Types;
import org.jspecify.annotations.Nullable;

/** A message, or one fragment of it. An index that its reliability does not carry is 0. */
public record Frame(
    Reliability reliability,
    int reliableIndex,
    int sequencingIndex,
    int orderingIndex,
    int channel,
    @Nullable Split split,
    Bits payload) {
  public static final int CHANNELS = 32;

  private static final IntType RELIABILITY = Types.small(3);
  private static final IntType RESERVED = Types.small(4);

  public static final Layout<Frame> LAYOUT =
      f -> {
        Reliability reliability =
            Reliability.of(f.field("reliability", RELIABILITY, frame -> frame.reliability.code));
        boolean isSplit = f.field("isSplit", BIT, frame -> frame.split != null);
        f.field("reserved", RESERVED, frame -> 0);
        int bits = f.field("bits", U16BE, frame -> frame.payload.length());
        return new Frame(
            reliability,
            reliability.isReliable() ? f.field("reliableIndex", U24, Frame::reliableIndex) : 0,
            reliability.isSequenced() ? f.field("sequencingIndex", U24, Frame::sequencingIndex) : 0,
            reliability.hasChannel() ? f.field("orderingIndex", U24, Frame::orderingIndex) : 0,
            reliability.hasChannel() ? f.field("channel", U8, Frame::channel) : 0,
            f.when(isSplit, "split", Split.LAYOUT, Frame::split),
            f.field("payload", Types.padded(bits), Frame::payload));
      };

  public boolean isValid() {
    return payload.length() > 0
        && channel < CHANNELS
        && (split == null || Integer.compareUnsigned(split.index, split.count) < 0);
  }

  /** The size on the wire, header included. */
  public int byteCount() {
    return 3
        + (reliability.isReliable() ? 3 : 0)
        + (reliability.isSequenced() ? 3 : 0)
        + (reliability.hasChannel() ? 4 : 0)
        + (split != null ? 10 : 0)
        + payload.byteCount();
  }

  public Frame withReliableIndex(int index) {
    return new Frame(reliability, index, sequencingIndex, orderingIndex, channel, split, payload);
  }

  /** This frame's place in the stream, with the whole message that its fragments made. */
  public Frame joined(Bits message) {
    return new Frame(
        reliability, reliableIndex, sequencingIndex, orderingIndex, channel, null, message);
  }

  /** Which fragment of which split message a frame holds. */
  public record Split(int count, int id, int index) {
    static final Layout<Split> LAYOUT =
        f ->
            new Split(
                f.field("count", U32BE, Split::count),
                f.field("id", U16BE, Split::id),
                f.field("index", U32BE, Split::index));
  }
}
