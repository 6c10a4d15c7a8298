package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** One whole action bar, as the player has arranged it. */
public record QuickSlots(List<Slot> slots, int bar) implements Command {

  public static final Layout<QuickSlots> LAYOUT =
      f ->
          new QuickSlots(
              f.field("slots", Slot.LAYOUT.list(), QuickSlots::slots),
              f.field("bar", U32, QuickSlots::bar));
}
