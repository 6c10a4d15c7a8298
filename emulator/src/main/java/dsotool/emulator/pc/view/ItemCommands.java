package dsotool.emulator.pc.view;

import dsotool.db.GameData;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** How items appear in commands. */
public final class ItemCommands {
  public static final Capacity CAPACITY =
      new Capacity(
          0,
          0,
          Storage.BAG.cells(),
          Storage.BANK.cells(),
          Storage.EXTRA_BANK.cells(),
          Storage.EXTRA_BAG.cells());

  private ItemCommands() {}

  /** An enchantment that the data lacks is left out. */
  public static ItemRecord record(OwnedItem item, Vec3 position, GameData data) {
    // The tier's meaning is unknown, so it is 0. So is an enchantment's kind: a guess.
    List<ItemRecord.Rolled> rolled =
        item.rolls().stream()
            .filter(roll -> data.enchantments().find(roll.enchantment()).isPresent())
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
}
