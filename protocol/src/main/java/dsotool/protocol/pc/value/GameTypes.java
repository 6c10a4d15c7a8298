package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Type;
import java.util.Collections;
import java.util.List;

/** Small field types and constants that several layouts share. */
public final class GameTypes {
  public static final Type<String> PERSONAL_TEXT = STR.marked(Privacy.PERSONAL);
  public static final Type<Integer> PERSONAL_ID = U32.marked(Privacy.PERSONAL);

  public static final int NO_TEAM = -1;

  private GameTypes() {}

  public static List<Integer> zeros(int count) {
    return Collections.nCopies(count, 0);
  }
}
