package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** A drop on the ground. */
public record NewItem(ItemRecord item) implements Command {

  public static final Layout<NewItem> LAYOUT =
      f -> new NewItem(f.field("item", ItemRecord.LAYOUT, NewItem::item));
}
