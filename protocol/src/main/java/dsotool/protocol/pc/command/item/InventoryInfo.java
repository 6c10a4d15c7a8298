package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.I8;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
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

  public static Layout<InventoryInfo> layout(Dialect dialect) {
    return f ->
        new InventoryInfo(
            f.field("items", ItemRecord.LAYOUT.list(), InventoryInfo::items),
            f.field("equipment", Equipped.LAYOUT.list(), InventoryInfo::equipment),
            f.field("bag", Pair.LAYOUT.list(), InventoryInfo::bag),
            f.field("extraBag", Pair.LAYOUT.list(), InventoryInfo::extraBag),
            f.field("bank", Pair.LAYOUT.list(), InventoryInfo::bank),
            f.field("extraBank", Pair.LAYOUT.list(), InventoryInfo::extraBank),
            f.field("overflow", GameTypes.SERIAL.list(), InventoryInfo::overflow),
            f.field("invisible", GameTypes.SERIAL.list(), InventoryInfo::invisible),
            f.field("removed", GameTypes.SERIAL.list(), InventoryInfo::removed),
            f.field("replaced", Pair.LAYOUT.list(), InventoryInfo::replaced),
            f.field("ingredients", U32.list(), InventoryInfo::ingredients),
            f.field("ingredientTemplates", STR.list(), InventoryInfo::ingredientTemplates),
            f.field("capacity", Capacity.LAYOUT, InventoryInfo::capacity),
            f.field("health", F32, InventoryInfo::health),
            f.field("resource", F32, InventoryInfo::resource),
            dialect.build().hasLaterFields()
                ? f.field("resource3", F32, InventoryInfo::resource3)
                : 0,
            f.field("moreFollows", BIT, InventoryInfo::moreFollows));
  }

  /** A worn item and its slots: two for a two-handed weapon. */
  public record Equipped(int item, List<Integer> slots) {

    static final Layout<Equipped> LAYOUT =
        f ->
            new Equipped(
                f.field("item", GameTypes.SERIAL, Equipped::item),
                f.field("slots", I8.list(), Equipped::slots));
  }

  /** An item and its cell, or the id that it replaces. */
  public record Pair(int item, int value) {

    static final Layout<Pair> LAYOUT =
        f ->
            new Pair(
                f.field("item", GameTypes.SERIAL, Pair::item), f.field("value", U32, Pair::value));
  }
}
