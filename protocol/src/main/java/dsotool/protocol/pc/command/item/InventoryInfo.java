package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Capacity;
import java.util.List;

/**
 * Where every item is. A missing, shared or out-of-range cell stops the client.
 *
 * @param items only the records that are new to the client
 * @param replaced pairs of a new id and the old one
 * @param health the client adopts it, and the resource
 * @param moreFollows set on a change that another of these closes
 */
public record InventoryInfo(
    List<ItemRecord> items,
    List<Equipped> equipment,
    List<Pair> bag,
    List<Pair> extraBag,
    List<Pair> bank,
    List<Pair> extraBank,
    List<Integer> overflow,
    List<Integer> invisible,
    List<Integer> removed,
    List<Pair> replaced,
    List<Integer> ingredients,
    List<String> ingredientTemplates,
    Capacity capacity,
    float health,
    float resource,
    float resource3,
    boolean moreFollows)
    implements Command {

  /** A worn item and its slots: two for a two-handed weapon. */
  public record Equipped(int item, List<Integer> slots) {}

  /** An item and its cell, or the id that it replaces. */
  public record Pair(int item, int value) {}
}
