package dsotool.ids.pc.testing;

import dsotool.protocol.Side;
import org.jspecify.annotations.Nullable;

/**
 * The truth about one command of a {@link DecoderClient}.
 *
 * @param name as a layout has it, without {@code Command}
 * @param sender whose layout Decode reads: the server's, unless only the client has one
 * @param hasActor whether the class has a trailer, which a client's message never carries
 * @param shape null unless it is irregular
 * @param layout a layout file of its records and its command; null if the notation cannot say it
 */
public record FixtureCommand(
    String name,
    int id,
    Side sender,
    boolean hasActor,
    Kind kind,
    @Nullable Irregular shape,
    @Nullable String layout) {

  /** Where the layout comes from. */
  public enum Kind {
    /** From the build. Its decoder takes every value that the layout can hold. */
    KNOWN,
    /** Random lists, records and one-bit conditions. Its decoder may refuse some values. */
    REGULAR,
    IRREGULAR
  }

  public String className() {
    return name + "Command";
  }
}
