package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Crafts a recipe from these items. The recipe's Id may have one more digit at its end. */
public record Crafting(
    int unk,
    List<Integer> items,
    int payment,
    int slot,
    int times,
    String recipe,
    int mode,
    List<Integer> tail)
    implements Command {
  public static final int WITH_GOLD = 0;
  public static final int WITH_ANDERMANT = 1;
  public static final int WITH_LEGACY = 5;
}
