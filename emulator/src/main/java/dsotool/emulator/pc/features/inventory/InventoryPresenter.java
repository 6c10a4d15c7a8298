package dsotool.emulator.pc.features.inventory;

import dsotool.emulator.pc.view.ItemCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Place;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** Tells a client what its player owns, and where each item is. */
final class InventoryPresenter {
  private InventoryPresenter() {}

  /** Everything, for an arrival. */
  static void sendWhole(PlayerClient client) {
    send(
        client,
        client.player().inventory().held().stream().map(Held::item).toList(),
        List.of(),
        List.of(),
        false);
  }

  /** Where everything is, for a client that has the records. */
  static void sendPlaces(PlayerClient client) {
    send(client, List.of(), List.of(), List.of(), false);
  }

  /** The items that are new and those that are gone. */
  static void sendRecords(PlayerClient client, WorldEvent.InventoryChanged event) {
    Inventory before = event.before();
    Inventory after = client.player().inventory();
    List<Held> added =
        after.held().stream()
            .filter(
                held ->
                    before
                        .find(held.item().id())
                        .filter(old -> !isSpentEssence(old, held))
                        .isEmpty())
            .toList();
    List<Held> gone =
        before.held().stream().filter(held -> after.find(held.item().id()).isEmpty()).toList();
    if (!added.isEmpty() || !gone.isEmpty() || !after.room().equals(before.room())) {
      // A stack that has been split or has grown takes over from the old one in its cell.
      List<InventoryInfo.Pair> replaced =
          gone.stream()
              .flatMap(
                  old ->
                      added.stream()
                          .filter(
                              held ->
                                  held.place().equals(old.place())
                                      && held.item().template().equals(old.item().template()))
                          .map(heir -> new InventoryInfo.Pair(heir.item().id(), old.item().id())))
              .toList();
      send(
          client,
          added.stream().map(Held::item).toList(),
          gone.stream().map(held -> held.item().id()).toList(),
          replaced,
          true);
    }
  }

  static void sendPlacesAndUpdates(PlayerClient client, WorldEvent.InventorySettled event) {
    sendPlaces(client);
    for (Held held : client.player().inventory().held()) {
      if (event
          .before()
          .find(held.item().id())
          .filter(old -> !old.item().equals(held.item()) && !isSpentEssence(old, held))
          .isPresent()) {
        client.send(ItemCommands.update(held.item(), client.map().data()));
      }
    }
  }

  /** Another emulator sends the whole record of the worn essence when it shrinks. */
  private static boolean isSpentEssence(Held old, Held now) {
    return now.item().amount() < old.item().amount()
        && now.place().equals(Place.worn(GearSlots.ESSENCE));
  }

  private static void send(
      PlayerClient client,
      List<OwnedItem> records,
      List<Integer> removed,
      List<InventoryInfo.Pair> replaced,
      boolean moreFollows) {
    Player player = client.player();
    Inventory inventory = player.inventory();
    client.send(
        new InventoryInfo(
            records.stream()
                .map(item -> ItemCommands.record(item, Vec3.ZERO, client.map().data()))
                .toList(),
            inventory.worn().stream()
                .map(worn -> new InventoryInfo.Equipped(worn.item().id(), worn.slots()))
                .toList(),
            cells(inventory, Storage.BAG),
            cells(inventory, Storage.EXTRA_BAG),
            cells(inventory, Storage.BANK),
            cells(inventory, Storage.EXTRA_BANK),
            cells(inventory, Storage.OVERFLOW).stream().map(InventoryInfo.Pair::item).toList(),
            List.of(),
            removed,
            replaced,
            List.of(),
            List.of(),
            ItemCommands.capacity(inventory.room()),
            (float) player.health(),
            (float) player.resource(),
            0,
            moreFollows));
  }

  private static List<InventoryInfo.Pair> cells(Inventory inventory, Storage storage) {
    return inventory.held().stream()
        .filter(held -> held.place().storage() == storage)
        .map(held -> new InventoryInfo.Pair(held.item().id(), held.place().cell()))
        .toList();
  }
}
