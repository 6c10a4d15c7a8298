package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.BLOB;

import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Type;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.UUID;

/** The client's only credential: sixteen bytes, in the order of the UUID's text. */
public record SessionId(UUID uuid) {
  static final Type<Bits> TYPE = BLOB.marked(Privacy.SECRET);

  /** Empty unless there are exactly sixteen bytes. */
  static Optional<SessionId> of(Bits bits) {
    if (bits.length() != 128) {
      return Optional.empty();
    }
    BitReader in = new BitReader(bits);
    return Optional.of(new SessionId(new UUID(in.readBigEndian(8), in.readBigEndian(8))));
  }

  public Bits toBits() {
    BitWriter out = new BitWriter();
    out.writeBigEndian(uuid.getMostSignificantBits(), 8);
    out.writeBigEndian(uuid.getLeastSignificantBits(), 8);
    return out.toBits();
  }

  /** Compares in constant time. */
  public boolean matches(SessionId other) {
    return MessageDigest.isEqual(toBits().toByteArray(), other.toBits().toByteArray());
  }

  /** Never the value, so that it cannot reach a log by accident. */
  @Override
  public String toString() {
    return Field.MASK;
  }
}
