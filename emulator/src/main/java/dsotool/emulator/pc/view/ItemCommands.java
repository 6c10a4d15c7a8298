package dsotool.emulator.pc.view;

import dsotool.db.GameData;
import dsotool.db.template.Item;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Room;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.ItemUpdate;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** How items appear in commands. */
public final class ItemCommands {
  private ItemCommands() {}

  public static Capacity capacity(Room room) {
    return new Capacity(
        room.bagUpgrades(),
        room.bankUpgrades(),
        room.cells(Storage.BAG),
        room.cells(Storage.BANK),
        room.cells(Storage.EXTRA_BANK),
        room.cells(Storage.EXTRA_BAG));
  }

  /** An enchantment, a gem or an appearance that the data lacks is left out. */
  public static ItemRecord record(OwnedItem item, Vec3 position, GameData data) {
    Item template = data.items().find(item.template()).orElseThrow();
    int rarity = item.rarity().number();
    List<ItemRecord.Rolled> rolled =
        item.rolls().stream()
            .filter(roll -> data.enchantments().find(roll.enchantment()).isPresent())
            .map(
                roll ->
                    new ItemRecord.Rolled(
                        roll.roll(), rarity, item.tier(), item.level(), roll.enchantment()))
            .toList();
    boolean knownLook =
        template.finding().appearances().stream()
            .anyMatch(each -> each.id().equals(item.appearance()));
    return new ItemRecord(
        item.id(),
        0,
        item.amount(),
        rarity,
        item.gems().size(),
        0,
        0,
        item.seed(),
        0,
        0,
        "none",
        item.level(),
        ActorCommands.clamped(template.price() * item.amount()),
        item.glyphs(template),
        item.unidentified(),
        false,
        item.template(),
        "",
        position,
        knownLook ? item.appearance() : "",
        item.tier(),
        "",
        true,
        rolled,
        item.gems().stream()
            .map(gem -> data.items().find(gem).isPresent() ? gem : OwnedItem.EMPTY_SOCKET)
            .toList(),
        DateTime.of(item.created()));
  }

  /** That the first flag says whether it is unidentified is a guess. */
  public static ItemUpdate update(OwnedItem item, GameData data) {
    ItemRecord now = record(item, Vec3.ZERO, data);
    return new ItemUpdate(
        now.id(),
        now.amount(),
        now.sockets(),
        0,
        now.glyphValue(),
        0,
        now.level(),
        now.unidentified(),
        false,
        0,
        0,
        now.gems(),
        "",
        true);
  }
}
