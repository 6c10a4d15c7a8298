package dsotool.protocol.pc.message;

import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Message.Batch} from commands that were encoded once, for many receivers. */
public final class BatchBuilder {
  private static final int BATCH_ID = 0x85;

  private @Nullable BitWriter batch;
  private int lastSize = 64;

  /** One command as it lies in a batch; nothing if the build's table leaves it without an id. */
  public static Bits entry(MessageCodec codec, Addressed command) {
    return codec.canWrite(command.command()) ? codec.batchEntry().encode(command) : Bits.EMPTY;
  }

  public void add(Bits entry) {
    if (entry.length() == 0) {
      return;
    }
    if (batch == null) {
      batch = new BitWriter(2 * lastSize);
      batch.writeSmall(BATCH_ID, 8);
    }
    batch.write(entry);
  }

  /** The batch so far, if it holds anything. The builder starts afresh. */
  public Optional<Bits> take() {
    Optional<Bits> taken = Optional.ofNullable(batch).map(BitWriter::toBits);
    batch = null;
    lastSize = taken.map(Bits::byteCount).orElse(lastSize);
    return taken;
  }
}
