package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/**
 * The player has chosen skins and dyes in the wardrobe.
 *
 * @param changes for each slot six strings: the first three name skins, the last two dyes
 */
public record CustomizeItems(List<Integer> slots, List<List<String>> changes) implements Command {
  public static final Layout<CustomizeItems> LAYOUT =
      f ->
          new CustomizeItems(
              f.field("slots", U32.list(), CustomizeItems::slots),
              f.field("changes", STR.list().list(), CustomizeItems::changes));
}
