package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** The player reaches for a drop. */
public record PickupItem(int item) implements Command {

  public static final Layout<PickupItem> LAYOUT =
      f -> new PickupItem(f.field("item", U32, PickupItem::item));
}
