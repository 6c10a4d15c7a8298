package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** What the crafting has made. */
public record CraftingResult(
    int status, List<ItemRecord> items, int type, List<InventoryInfo.Pair> relations, int unk)
    implements Command {
  /** With the values that another emulator sends. */
  public static CraftingResult of(List<ItemRecord> products) {
    return new CraftingResult(0, products, 3, List.of(), 0);
  }
}
