package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** The player reaches for a drop. */
public record PickupItem(int item) implements Command {

  public static final Layout<PickupItem> LAYOUT =
      f -> new PickupItem(f.field("item", GameTypes.SERIAL, PickupItem::item));
}
