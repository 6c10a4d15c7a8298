package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Must name as many bars as {@link QuickSlotsInfo} held. */
public record QuickbarInfo(int bars, int locked) implements Command {

  public static final Layout<QuickbarInfo> LAYOUT =
      f ->
          new QuickbarInfo(
              f.field("bars", U32, QuickbarInfo::bars),
              f.field("locked", U32, QuickbarInfo::locked));
}
