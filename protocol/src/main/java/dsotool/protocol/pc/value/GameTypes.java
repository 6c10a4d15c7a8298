package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.wire.IntType;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Type;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Small field types and constants that several layouts share. */
public final class GameTypes {
  public static final Type<String> PERSONAL_TEXT = STR.marked(Privacy.PERSONAL);
  public static final Type<String> ENDPOINT = PERSONAL_TEXT.standingFor(Meaning.ENDPOINT);
  public static final Type<String> CHAT_LINE = PERSONAL_TEXT.standingFor(Meaning.CHAT);
  public static final Type<Integer> ACCOUNT_ID =
      U32.standingFor(Meaning.ACCOUNT).marked(Privacy.PERSONAL);
  public static final Type<Integer> CHARACTER_ID =
      U32.standingFor(Meaning.CHARACTER).marked(Privacy.PERSONAL);
  public static final IntType ACTOR = U32.standingFor(Meaning.ACTOR);
  public static final IntType SERIAL = U32.standingFor(Meaning.SERIAL);
  public static final IntType TICK = U32.standingFor(Meaning.CLOCK);
  public static final IntType SKILL = U16.standingFor(Meaning.SKILL);
  public static final IntType EFFECT = U16.standingFor(Meaning.EFFECT);

  public static final int NO_TEAM = -1;

  /** A time that is written as text, and is not set. */
  public static final String NO_STAMP = "0000-00-00 00:00:00";

  private GameTypes() {}

  public static List<Integer> zeros(int count) {
    return Collections.nCopies(count, 0);
  }

  /** A bit, and then the record if the bit is set. */
  public static <T> Layout<Optional<T>> optional(Layout<T> layout) {
    return f ->
        f.field("present", BIT, Optional::isPresent)
            ? Optional.of(f.inline(layout, Optional::orElseThrow))
            : Optional.empty();
  }
}
