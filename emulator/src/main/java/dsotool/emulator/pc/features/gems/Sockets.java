package dsotool.emulator.pc.features.gems;

import dsotool.db.template.Item;
import dsotool.db.template.Price;
import dsotool.db.template.SlotType;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.ItemFactory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Each change is made whole or not at all. Nothing is done to a banked or unidentified item. */
public final class Sockets {
  /** {@code replaced} is the stack that the gem has joined, or 0. */
  record GemRemoved(Player player, int gem, int replaced) implements WorldEvent.OfPlayer {}

  private Sockets() {}

  public static void insert(Player player, int gemId, int hostId, int socket) {
    player.changeInventory(
        inventory -> {
          OwnedItem gem = inventory.find(gemId).filter(Held::isInBag).map(Held::item).orElse(null);
          OwnedItem host = host(inventory, hostId).orElse(null);
          if (gem == null
              || host == null
              || gemAt(host, socket).filter(OwnedItem.EMPTY_SOCKET::equals).isEmpty()
              || !inventory.templateOf(gem).isA(categoryFor(inventory.templateOf(host)))
              || !player.canWear(inventory.templateOf(gem))) {
            return Optional.empty();
          }
          return inventory
              .update(with(host, socket, gem.template()))
              .flatMap(set -> set.useUp(gemId, 1));
        });
  }

  /** It is free, as on another emulator. */
  public static void remove(Player player, int hostId, int socket) {
    Inventory before = player.inventory();
    Optional<OwnedItem> host = host(before, hostId);
    Optional<Item> template =
        host.flatMap(item -> gemAt(item, socket)).flatMap(player.map().data().items()::find);
    if (template.isEmpty()) {
      refuse(player);
      return;
    }
    OwnedItem gem = player.itemFactory().stacks(template.get(), 1, 1).get(0);
    player.changeInventory(
        inventory ->
            inventory
                .update(with(host.get(), socket, OwnedItem.EMPTY_SOCKET))
                .flatMap(emptied -> emptied.add(gem)),
        () -> {
          Place cell = player.inventory().find(gem.id()).orElseThrow().place();
          player
              .map()
              .publish(
                  new GemRemoved(
                      player,
                      gem.id(),
                      before.occupant(cell).map(old -> old.item().id()).orElse(0)));
        });
    player.wallet().restate();
  }

  public static void add(Player player, int hostId) {
    Optional<Price> price = priceOfSocket(player, hostId);
    if (price.isEmpty()) {
      refuse(player);
      return;
    }
    player
        .wallet()
        .buy(
            price.get(),
            pay -> {
              if (!priceOfSocket(player, hostId).equals(price)) {
                refuse(player);
              } else if (player.changeInventory(
                  inventory ->
                      host(inventory, hostId)
                          .map(Sockets::withOneMore)
                          .flatMap(inventory::update))) {
                pay.run();
              }
            },
            () -> refuse(player));
  }

  /** The real price is unknown, so it is free. */
  public static void identify(Player player, int itemId) {
    player.changeInventory(
        inventory ->
            inventory
                .find(itemId)
                .flatMap(held -> inventory.update(held.item().withUnidentified(false))));
  }

  /** The client's window waits for the balances. */
  private static void refuse(Player player) {
    player.refuseInventoryChange();
    player.wallet().restate();
  }

  private static Optional<Price> priceOfSocket(Player player, int hostId) {
    Inventory inventory = player.inventory();
    return host(inventory, hostId)
        .filter(
            host ->
                host.gems().size()
                    < Math.min(
                        ItemFactory.MAX_SOCKETS,
                        inventory.templateOf(host).finding().maxSockets().at(host.level())))
        .flatMap(
            host ->
                player.map().data().workshop().socketPrice(host.gems().size() + 1, host.rarity()));
  }

  private static Optional<OwnedItem> host(Inventory inventory, int id) {
    return inventory
        .find(id)
        .filter(held -> !held.isBanked())
        .map(Held::item)
        .filter(item -> !item.unidentified() && inventory.templateOf(item).isGear());
  }

  private static String categoryFor(Item host) {
    if (host.slots().contains(SlotType.JEWEL_TRINKET)) {
      return "EquipmentJewel";
    }
    return host.slots().contains(SlotType.RUNE_TRINKET) ? "EquipmentRune" : "EquipmentGem";
  }

  private static Optional<String> gemAt(OwnedItem host, int socket) {
    return socket >= 0 && socket < host.gems().size()
        ? Optional.of(host.gems().get(socket))
        : Optional.empty();
  }

  private static OwnedItem with(OwnedItem host, int socket, String gem) {
    List<String> gems = new ArrayList<>(host.gems());
    gems.set(socket, gem);
    return host.withGems(gems);
  }

  private static OwnedItem withOneMore(OwnedItem host) {
    return host.withGems(
        Stream.concat(host.gems().stream(), Stream.of(OwnedItem.EMPTY_SOCKET)).toList());
  }
}
