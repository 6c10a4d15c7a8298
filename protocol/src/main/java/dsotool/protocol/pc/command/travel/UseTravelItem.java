package dsotool.protocol.pc.command.travel;

import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** The player used an item that travels. */
public record UseTravelItem(int item, String map) implements Command {

  public static final Layout<UseTravelItem> LAYOUT =
      f ->
          new UseTravelItem(
              f.field("item", GameTypes.SERIAL, UseTravelItem::item),
              f.field("map", STR, UseTravelItem::map));
}
