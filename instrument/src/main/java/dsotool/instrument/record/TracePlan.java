package dsotool.instrument.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a 64-bit client reads its commands. Every number but an id is an offset from its base.
 *
 * @param executable the file's name, without a folder
 * @param readBits the stream's function that takes a count of bits
 * @param readBytes the one that takes a count of bytes; null if no decoder calls one
 */
public record TracePlan(
    String executable, List<Command> commands, long readBits, @Nullable Long readBytes) {

  /**
   * One command class.
   *
   * @param trailer the function that reads its actor; null if it has none
   */
  public record Command(String name, int id, long vtable, long decode, @Nullable Long trailer) {}
}
