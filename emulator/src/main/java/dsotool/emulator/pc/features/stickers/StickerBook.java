package dsotool.emulator.pc.features.stickers;

import dsotool.db.template.Item;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.key.Key;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The Ids of a character's stickers, each with whether it is a favourite. */
public record StickerBook(SortedMap<String, Boolean> stickers) {
  static final Key<StickerBook> KEY = new Key<>("sticker book");

  record Added(Player player, String template) implements WorldEvent.OfPlayer {}

  /** Uses the item up, unless the book does not take it or has it already. */
  public static void add(Player player, int itemId) {
    Inventory inventory = player.inventory();
    String template =
        inventory
            .find(itemId)
            .filter(Held::isInBag)
            .map(held -> inventory.templateOf(held.item()).id())
            .orElse("");
    if (!player.map().data().social().stickers().containsKey(template)
        || player.get(KEY).stickers.containsKey(template)) {
      player.refuseInventoryChange();
    } else if (player.changeInventory(before -> before.useUp(itemId, 1))) {
      put(player, template, false);
      player.map().publish(new Added(player, template));
    }
  }

  static void mark(Player player, String name, boolean favourite) {
    owned(player, name).ifPresent(item -> put(player, item.id(), favourite));
  }

  /** What is not in the book is looked for in the bag. */
  public static void use(Player player, String name) {
    Optional<Item> sticker = owned(player, name);
    if (sticker.isEmpty()) {
      player.useItem(item -> item.template().equalsIgnoreCase(name));
    } else if (player.isAlive() && player.canWear(sticker.get())) {
      player.map().publish(new WorldEvent.StickerUsed(player, sticker.get()));
    }
  }

  static Optional<Item> owned(Player player, String name) {
    return player
        .map()
        .data()
        .items()
        .find(name)
        .filter(item -> player.get(KEY).stickers.containsKey(item.id()));
  }

  private static void put(Player player, String template, boolean favourite) {
    SortedMap<String, Boolean> next = new TreeMap<>(player.get(KEY).stickers);
    next.put(template, favourite);
    player.set(KEY, new StickerBook(Collections.unmodifiableSortedMap(next)));
  }
}
