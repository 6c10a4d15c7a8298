package dsotool.emulator.pc.features.quests;

import dsotool.db.map.Point;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.template.Item;
import dsotool.emulator.pc.world.Drop;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Room;
import dsotool.emulator.pc.world.item.Storage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The items that one quest drops for one player. */
record QuestItems(Player player, Quest quest) {

  /**
   * Rolls a drop. What fell from a creature counts when it is picked up, and is kept only if some
   * task asks for it. With a full bag, what was meant for the bag falls too.
   */
  void give(QuestEvent.Drop drop, @Nullable Point corpse, int depth) {
    MapInstance map = player.map();
    if (drop.amount() < 1 || !map.chance(drop.chance())) {
      return;
    }
    Item template = map.data().items().find(drop.item()).orElse(null);
    boolean falls = corpse != null && !drop.intoBag();
    boolean kept = drop.intoBag() || !map.data().quests().askingFor(drop.item()).isEmpty();
    // A client cannot draw an item that its data lacks, so that one only counts.
    if (template != null && (falls || kept)) {
      int amount =
          Math.min(
              drop.amount(), GearSlots.stackLimit(template) * Room.SMALLEST.cells(Storage.BAG));
      List<OwnedItem> stacks = player.itemFactory().stacks(template, amount, quest.level());
      if (falls || !player.changeInventory(inventory -> inventory.addAll(stacks))) {
        Point at = corpse == null ? player.position() : corpse;
        stacks.forEach(
            stack ->
                player
                    .drops()
                    .add(
                        new Drop(
                            stack,
                            at,
                            kept ? Drop.Kind.GOES_TO_BAG : Drop.Kind.USED_UP,
                            quest.key())));
        return;
      }
    }
    new Happenings(player).collected(quest, drop.item(), drop.amount(), depth);
  }

  /** The inventory without this quest's own items, but for those that another quest asks for. */
  Inventory withoutLeftovers() {
    Inventory inventory = player.inventory();
    return inventory.withoutSome(
        item ->
            inventory.templateOf(item).isQuestItem()
                && quest.drops().anyMatch(drop -> drop.item().equalsIgnoreCase(item.template()))
                && player.map().data().quests().askingFor(item.template()).stream()
                    .allMatch(other -> other.key().equals(quest.key())),
        Integer.MAX_VALUE);
  }

  /** What came with accepting goes too, or accepting again and again would pay. */
  void takeBack() {
    player.drops().removeIf(drop -> drop.quest().equals(quest.key()));
    Inventory left = withoutLeftovers();
    for (QuestEvent.Drop gift : quest.gifts()) {
      left =
          left.withoutSome(
              item -> item.template().equalsIgnoreCase(gift.item()), Math.max(0, gift.amount()));
    }
    Optional<Inventory> changed = Optional.of(left);
    if (!left.equals(player.inventory())) {
      player.changeInventory(inventory -> changed);
    }
  }
}
