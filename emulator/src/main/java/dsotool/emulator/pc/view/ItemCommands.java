package dsotool.emulator.pc.view;

import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.ItemUpdate;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.pc.value.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The commands for items. */
final class ItemCommands {
  static final Capacity CAPACITY =
      new Capacity(
          0,
          0,
          Storage.BAG.cells(),
          Storage.BANK.cells(),
          Storage.EXTRA_BANK.cells(),
          Storage.EXTRA_BAG.cells());

  private ItemCommands() {}

  static ItemRecord record(OwnedItem item, Vec3 position) {
    // The tier's meaning is unknown, so it is 0. So is an enchantment's kind: a guess.
    List<ItemRecord.Rolled> rolled =
        item.rolls().stream()
            .map(roll -> new ItemRecord.Rolled(roll.roll(), 0, 0, item.level(), roll.enchantment()))
            .toList();
    return new ItemRecord(
        item.id(),
        0,
        item.amount(),
        item.rarity(),
        0,
        0,
        0,
        item.seed(),
        0,
        0,
        "none",
        item.level(),
        0,
        0,
        false,
        false,
        item.template(),
        "",
        position,
        "",
        0,
        "",
        true,
        rolled,
        List.of(),
        DateTime.of(item.created()));
  }

  /** Everything, for an arrival. */
  static InventoryInfo whole(Player player) {
    return state(
        player,
        player.inventory().held().stream().map(Held::item).toList(),
        List.of(),
        List.of(),
        false);
  }

  /** Where everything is, for a client that has the records. */
  static InventoryInfo placement(Player player) {
    return state(player, List.of(), List.of(), List.of(), false);
  }

  /** The commands that take a client from one inventory to the player's present one. */
  static List<Command> changes(Inventory before, Player player) {
    Inventory after = player.inventory();
    List<OwnedItem> added =
        after.held().stream()
            .map(Held::item)
            .filter(item -> before.find(item.id()).isEmpty())
            .toList();
    List<Held> gone =
        before.held().stream().filter(held -> after.find(held.item().id()).isEmpty()).toList();
    List<Command> commands = new ArrayList<>();
    for (Held held : after.held()) {
      OwnedItem item = held.item();
      if (before.find(item.id()).filter(old -> old.item().amount() != item.amount()).isPresent()) {
        commands.add(
            new ItemUpdate(
                item.id(),
                item.amount(),
                0,
                0,
                0,
                0,
                item.level(),
                false,
                false,
                0,
                0,
                List.of(),
                "",
                true));
      }
    }
    if (!added.isEmpty() || !gone.isEmpty()) {
      // The half of a split stack that stays in its cell takes over from the old one.
      List<InventoryInfo.Pair> replaced =
          gone.stream()
              .flatMap(
                  old ->
                      after.held().stream()
                          .filter(
                              held ->
                                  held.place().equals(old.place()) && added.contains(held.item()))
                          .map(heir -> new InventoryInfo.Pair(heir.item().id(), old.item().id())))
              .toList();
      commands.add(
          state(
              player, added, gone.stream().map(held -> held.item().id()).toList(), replaced, true));
    }
    commands.add(placement(player));
    return commands;
  }

  private static InventoryInfo state(
      Player player,
      List<OwnedItem> records,
      List<Integer> removed,
      List<InventoryInfo.Pair> replaced,
      boolean moreFollows) {
    Inventory inventory = player.inventory();
    return new InventoryInfo(
        records.stream().map(item -> record(item, Vec3.ZERO)).toList(),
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
        CAPACITY,
        (float) player.health(),
        (float) player.resource(),
        0,
        moreFollows);
  }

  private static List<InventoryInfo.Pair> cells(Inventory inventory, Storage storage) {
    return inventory.held().stream()
        .filter(held -> held.place().storage() == storage)
        .map(held -> new InventoryInfo.Pair(held.item().id(), held.place().cell()))
        .toList();
  }
}
