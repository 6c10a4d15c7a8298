package dsotool.protocol.raknet.packet;

import static dsotool.protocol.wire.Types.U24;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Type;
import java.util.ArrayList;
import java.util.List;

/** A numbered datagram of frames. */
public record Datagram(int flags, int number, List<Frame> frames) implements Packet {
  public static final int HEADER_BYTES = 4;

  /** The flags that the retail client and the live service send. */
  public static final int USUAL_FLAGS = 0x84;

  private static final Type<List<Frame>> FRAMES = Frame.LAYOUT.repeated(8, Integer.MAX_VALUE);

  public static final Layout<Datagram> LAYOUT =
      f -> {
        int flags = f.field("flags", U8, Datagram::flags);
        f.note("kind", "data");
        return new Datagram(
            flags,
            f.field("number", U24, Datagram::number),
            f.field("frames", FRAMES, Datagram::frames));
      };

  /** Reads as RakNet does: the frames before a damaged one count, and the rest is dropped. */
  public static Datagram salvage(byte[] payload) {
    BitReader in = new BitReader(payload);
    Datagram header = LAYOUT.decode(in.readBits(HEADER_BYTES * 8));
    List<Frame> frames = new ArrayList<>();
    try {
      while (in.remaining() > 0) {
        Frame frame = Frame.LAYOUT.read(in);
        if (!frame.isValid()) {
          break;
        }
        frames.add(frame);
      }
    } catch (MalformedException cutShort) {
      // Frames carry no marker by which reading could start again.
    }
    return new Datagram(header.flags, header.number, frames);
  }

  public byte[] toBytes() {
    int size = HEADER_BYTES;
    for (Frame frame : frames) {
      size += frame.byteCount();
    }
    BitWriter out = new BitWriter(size);
    LAYOUT.write(out, this);
    return out.toByteArray();
  }
}
