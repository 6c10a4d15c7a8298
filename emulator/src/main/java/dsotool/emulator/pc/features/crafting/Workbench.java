package dsotool.emulator.pc.features.crafting;

import dsotool.db.template.Item;
import dsotool.db.template.Price;
import dsotool.db.template.Recipe;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Storage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Crafts and melts, whole or not at all. The gems of an item that is used up return to the bag. */
public final class Workbench {
  /** How often one request may repeat a recipe. */
  private static final int MAX_TIMES = 1000;

  public enum Payment {
    GOLD,
    ANDERMANT,
    LEGACY
  }

  private Workbench() {}

  /** {@code chosen} are the ids of the items that the player has put on the bench. */
  public static void craft(
      Player player, Recipe recipe, int times, List<Integer> chosen, Payment payment) {
    Price each = priceOf(recipe, payment, player.level());
    long made = (long) recipe.product().amount() * times;
    if (times < 1
        || times > MAX_TIMES
        || made
            > (long) GearSlots.stackLimit(recipe.product().item())
                * player.inventory().room().cells(Storage.BAG)
        || player.level() < recipe.unlockLevel()
        || !player.get(RecipeBook.KEY).allows(recipe)
        // A currency in which the recipe has no price does not make it free.
        || (each.equals(Price.FREE) && !recipe.isFree())) {
      refuse(player);
      return;
    }
    player
        .wallet()
        .buy(
            each.times(times),
            pay -> {
              List<OwnedItem> products =
                  player.itemFactory().stacks(recipe.product().item(), (int) made, player.level());
              if (player.changeInventory(
                  inventory ->
                      withoutIngredients(player, recipe, times, chosen)
                          .flatMap(left -> left.addAll(products)))) {
                pay.run();
                player.map().publish(new WorldEvent.Crafted(player, recipe, times, products));
              } else {
                player.wallet().restate();
              }
            },
            () -> refuse(player));
  }

  public static void melt(Player player, List<Integer> ids) {
    Inventory before = player.inventory();
    List<OwnedItem> items =
        ids.stream()
            .distinct()
            .flatMap(id -> before.find(id).filter(Held::isInBag).stream())
            .map(Held::item)
            .filter(item -> item.glyphs(before.templateOf(item)) > 0)
            .toList();
    Price glyphs =
        Price.of(
            Price.GLYPHS,
            items.stream().mapToLong(item -> item.glyphs(before.templateOf(item))).sum());
    if (items.size() < ids.size()) {
      refuse(player);
    } else if (!player.changeInventory(
        inventory -> usingUp(player, items), () -> player.wallet().earn(glyphs))) {
      player.wallet().restate();
    }
  }

  /** How the real server refuses is unknown, so the client is told that nothing has changed. */
  static void refuse(Player player) {
    player.refuseInventoryChange();
    player.wallet().restate();
  }

  private static Price priceOf(Recipe recipe, Payment payment, int level) {
    return switch (payment) {
      case GOLD -> Price.ofGold(recipe.gold().at(level));
      case ANDERMANT -> Price.ofAndermant(recipe.andermant().at(level));
      case LEGACY -> Price.of(Price.LEGACY, recipe.legacy().at(level));
    };
  }

  /** The chosen items go first, and then other stacks. Gear that was not chosen is never taken. */
  private static Optional<Inventory> withoutIngredients(
      Player player, Recipe recipe, int times, List<Integer> chosen) {
    Map<String, Long> needed = new HashMap<>();
    recipe
        .ingredients()
        .forEach(
            stack -> needed.merge(stack.item().id(), (long) stack.amount() * times, Long::sum));
    Inventory inventory = player.inventory();
    List<OwnedItem> taken = new ArrayList<>();
    inventory.held().stream()
        .filter(Held::isInBag)
        .map(Held::item)
        .filter(item -> chosen.contains(item.id()) || !inventory.templateOf(item).isGear())
        .sorted(Comparator.comparing(item -> !chosen.contains(item.id())))
        .forEachOrdered(
            item -> {
              String template = inventory.templateOf(item).id();
              int amount = (int) Math.min(item.amount(), needed.getOrDefault(template, 0L));
              if (amount > 0) {
                needed.merge(template, (long) -amount, Long::sum);
                taken.add(item.with(item.id(), amount));
              }
            });
    return needed.values().stream().allMatch(left -> left == 0)
        ? usingUp(player, taken)
        : Optional.empty();
  }

  /** Nothing if a gem has no room, or is one that this client's data lacks. */
  private static Optional<Inventory> usingUp(Player player, List<OwnedItem> items) {
    Optional<Inventory> result = Optional.of(player.inventory());
    for (OwnedItem item : items) {
      result = result.flatMap(inventory -> inventory.useUp(item.id(), item.amount()));
    }
    for (String gem : items.stream().flatMap(OwnedItem::setGems).toList()) {
      Optional<Item> template = player.map().data().items().find(gem);
      result =
          result.flatMap(
              inventory ->
                  template.flatMap(
                      known -> inventory.addAll(player.itemFactory().stacks(known, 1, 1))));
    }
    return result;
  }
}
