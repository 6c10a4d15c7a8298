package dsotool.emulator.pc.features.inventory;

import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.Place;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.protocol.pc.command.item.InventoryRequest;
import java.util.List;
import java.util.Optional;

/** Reads the client's inventory operations. */
final class InventoryHandler {
  /** In the order in which the operations count them. */
  private static final List<Storage> STORAGES =
      List.of(Storage.BAG, Storage.EXTRA_BAG, Storage.BANK, Storage.EXTRA_BANK);

  private InventoryHandler() {}

  static void handle(PlayerClient client, InventoryRequest request) {
    Player player = client.player();
    Optional<Storage> splitInto =
        storage(request, InventoryRequest.SPLIT).filter(unused -> request.args().size() == 2);
    if (request.operation() == InventoryRequest.USE) {
      player.useItem(item -> item.id() == request.item());
    } else if (splitInto.isPresent()) {
      Place restAt = new Place(splitInto.get(), request.args().get(1));
      player.changeInventory(
          inventory ->
              inventory.split(request.item(), request.args().get(0), restAt, player::newItemId));
    } else {
      player.changeInventory(inventory -> change(request, inventory));
    }
  }

  /** Nothing for an operation that is not served. */
  private static Optional<Inventory> change(InventoryRequest request, Inventory inventory) {
    int item = request.item();
    int last = request.args().isEmpty() ? -1 : request.args().get(request.args().size() - 1);
    return switch (request.operation()) {
      case InventoryRequest.DESTROY -> inventory.destroy(item);
      case InventoryRequest.EQUIP, InventoryRequest.SWAP_WORN -> inventory.equip(item, last);
      case InventoryRequest.MOVE_TO_SLOT -> inventory.move(item, Place.worn(last));
      case InventoryRequest.SORT -> Optional.of(inventory.sorted());
      default ->
          storage(request, InventoryRequest.PUT)
              .flatMap(storage -> inventory.put(item, storage))
              .or(
                  () ->
                      storage(request, InventoryRequest.MOVE_TO_CELL)
                          .flatMap(storage -> inventory.move(item, new Place(storage, last))))
              .or(
                  () ->
                      storage(request, InventoryRequest.MERGE)
                          .flatMap(storage -> inventory.merge(item, last)));
    };
  }

  private static Optional<Storage> storage(InventoryRequest request, int firstOperation) {
    int index = request.operation() - firstOperation;
    return index >= 0 && index < STORAGES.size()
        ? Optional.of(STORAGES.get(index))
        : Optional.empty();
  }
}
