package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/**
 * Takes an item off the ground.
 *
 * @param announce set when it was picked up
 */
public record DiscardItem(int item, boolean announce) implements Command {

  public static final Layout<DiscardItem> LAYOUT =
      f ->
          new DiscardItem(
              f.field("item", GameTypes.SERIAL, DiscardItem::item),
              f.field("announce", BIT, DiscardItem::announce));
}
