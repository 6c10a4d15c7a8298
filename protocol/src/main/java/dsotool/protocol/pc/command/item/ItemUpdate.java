package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Changes an item that the client knows. */
public record ItemUpdate(
    int item,
    int amount,
    int sockets,
    int unkA,
    int glyphValue,
    int unkB,
    int level,
    boolean flagA,
    boolean flagB,
    int dyeArgb,
    int dyeColour,
    List<String> gems,
    String skin,
    boolean skinShown)
    implements Command {

  public static final Layout<ItemUpdate> LAYOUT =
      f ->
          new ItemUpdate(
              f.field("item", GameTypes.SERIAL, ItemUpdate::item),
              f.field("amount", U32, ItemUpdate::amount),
              f.field("sockets", U32, ItemUpdate::sockets),
              f.field("unkA", U32, ItemUpdate::unkA),
              f.field("glyphValue", U32, ItemUpdate::glyphValue),
              f.field("unkB", U32, ItemUpdate::unkB),
              f.field("level", U32, ItemUpdate::level),
              f.field("flagA", BIT, ItemUpdate::flagA),
              f.field("flagB", BIT, ItemUpdate::flagB),
              f.field("dyeArgb", U32, ItemUpdate::dyeArgb),
              f.field("dyeColour", U32, ItemUpdate::dyeColour),
              f.field("gems", STR.list(), ItemUpdate::gems),
              f.field("skin", STR, ItemUpdate::skin),
              f.field("skinShown", BIT, ItemUpdate::skinShown));
}
