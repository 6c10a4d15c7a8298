package dsotool.emulator.pc.features.vendors;

import dsotool.db.template.Market;
import dsotool.db.template.Price;
import dsotool.db.template.Ware;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Purchases;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.Room;
import dsotool.emulator.pc.world.item.Storage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** What is bought without a shop: a larger bag or bank, and a further action bar. */
public final class Upgrades {
  private static final Map<Storage, String> CATEGORIES =
      Map.of(Storage.BAG, "InventoryExtension", Storage.BANK, "BankExtension");

  record RoomAdded(Player player) implements WorldEvent.OfPlayer {}

  private Upgrades() {}

  /** The offer's number is how many the player owns, and at least 1. */
  static Optional<Ware> next(Player player, Storage storage) {
    Room room = player.inventory().room();
    int owned = storage == Storage.BAG ? room.bagUpgrades() : room.bankUpgrades();
    String id =
        String.format(
            Locale.ROOT,
            "misc_%s_extension_%02d",
            storage == Storage.BAG ? "bag" : "bank",
            Math.max(1, owned));
    return player
        .map()
        .data()
        .market()
        .wares()
        .find(id)
        .filter(
            ware ->
                !ware.price().equals(Price.FREE)
                    && player.inventory().upgraded(storage).isPresent());
  }

  static boolean isUpgrade(String offer) {
    return offer.toLowerCase(Locale.ROOT).matches("misc_(bag|bank)_extension_\\d+|quickbar_\\d+");
  }

  public static void buy(Player player, String offer) {
    for (Storage storage : List.of(Storage.BAG, Storage.BANK)) {
      buy(
          player,
          () -> next(player, storage).filter(ware -> ware.id().equalsIgnoreCase(offer)),
          ware -> enlarge(player, storage, Optional::of));
    }
    buy(
        player,
        () -> actionBar(player, offer),
        ware -> {
          player.set(Purchases.KEY, player.get(Purchases.KEY).with(ware));
          player.map().publish(new WorldEvent.ActionBarAdded(player));
        });
  }

  static void use(WorldEvent.ItemUsed event) {
    CATEGORIES.forEach(
        (storage, category) -> {
          if (event.template().isA(category)) {
            enlarge(event.player(), storage, inventory -> inventory.useUp(event.item().id(), 1));
          }
        });
  }

  private static Optional<Ware> actionBar(Player player, String offer) {
    Market market = player.map().data().market();
    Purchases own = player.get(Purchases.KEY);
    return market
        .wares()
        .find(offer)
        .filter(
            ware ->
                market.actionBars().contains(ware)
                    && !own.has(ware)
                    && own.actionBars(market) < Purchases.MAX_ACTION_BARS);
  }

  /** {@code offered} is asked again once the price has been set aside. */
  private static void buy(Player player, Supplier<Optional<Ware>> offered, Consumer<Ware> deliver) {
    offered
        .get()
        .ifPresent(
            ware ->
                player
                    .wallet()
                    .buy(
                        ware.price(),
                        pay -> {
                          if (offered.get().equals(Optional.of(ware))) {
                            pay.run();
                            deliver.accept(ware);
                            player
                                .map()
                                .publish(
                                    new WorldEvent.AndermantPaid(player, ware.price().andermant()));
                          }
                        },
                        () -> {}));
  }

  private static void enlarge(
      Player player, Storage storage, Function<Inventory, Optional<Inventory>> cost) {
    if (player.changeInventory(inventory -> inventory.upgraded(storage).flatMap(cost))) {
      player.map().publish(new RoomAdded(player));
    }
  }
}
