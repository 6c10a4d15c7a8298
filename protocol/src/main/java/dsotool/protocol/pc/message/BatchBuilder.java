package dsotool.protocol.pc.message;

import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.Optional;

/** Builds a {@link Message.Batch} from commands that were encoded once, for many receivers. */
public final class BatchBuilder {
  private static final int BATCH_ID = 0x85;

  /** The buffer is used again, unless a rare large batch has blown it up. */
  private static final int MAX_KEPT_BYTES = 4096;

  private BitWriter batch = new BitWriter();

  /** One command as it lies in a batch; nothing if the build's table leaves it without an id. */
  public static Bits entry(MessageCodec codec, Addressed command) {
    return codec.canWrite(command.command())
        ? codec.commandLayout(/* inBatch= */ true).encode(command)
        : Bits.EMPTY;
  }

  public void add(Bits entry) {
    if (batch.length() == 0 && entry.length() > 0) {
      batch.writeSmall(BATCH_ID, 8);
    }
    batch.write(entry);
  }

  /** The batch so far, if it holds anything. The builder starts afresh. */
  public Optional<Bits> take() {
    if (batch.length() == 0) {
      return Optional.empty();
    }
    Bits taken = batch.toBits();
    if (taken.byteCount() > MAX_KEPT_BYTES) {
      batch = new BitWriter();
    } else {
      batch.clear();
    }
    return Optional.of(taken);
  }
}
