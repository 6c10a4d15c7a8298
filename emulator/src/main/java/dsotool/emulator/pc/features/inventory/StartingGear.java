package dsotool.emulator.pc.features.inventory;

import dsotool.db.GameData;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Stack;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.ItemIds;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Room;
import java.time.Instant;
import java.util.List;

/** What a new character owns: its class's start items, with the gear among them worn. */
final class StartingGear {
  private StartingGear() {}

  static Inventory of(GameData data, PlayerClass playerClass, int characterId, Instant now) {
    ItemIds ids = new ItemIds(characterId, List.of());
    Inventory inventory = Inventory.restore(data.items(), Room.SMALLEST, List.of());
    for (Stack stack : playerClass.startItems()) {
      int limit = GearSlots.stackLimit(stack.item());
      OwnedItem item =
          OwnedItem.plain(
              ids.next(inventory::usesId),
              stack.item().id(),
              Math.max(1, Math.min(limit, stack.amount())),
              1,
              now);
      inventory = inventory.add(item).orElse(inventory);
      if (stack.item().isGear()) {
        inventory = inventory.equip(item.id(), 0).orElse(inventory);
      }
    }
    return inventory;
  }
}
