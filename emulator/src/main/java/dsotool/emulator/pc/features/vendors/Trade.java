package dsotool.emulator.pc.features.vendors;

import dsotool.db.template.Item;
import dsotool.db.template.Price;
import dsotool.db.template.Vendor;
import dsotool.db.template.Ware;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Purchases;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.pc.world.key.Key;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One player's deals with one vendor. All the deals of a request are made, or none. */
public final class Trade {
  /** The stacks that can be bought back, the newest last. They do not outlast the map. */
  private static final Key<List<OwnedItem>> SOLD = new Key<>("sold items");

  private static final int MAX_SOLD = 20;
  private static final int MAX_DEALS = 100;

  /** That only the shops with such an Id can be opened anywhere is a guess. */
  private static final String EVERYWHERE = "global_";

  /** The wares by their Ids, and the items by theirs. */
  public record Order(List<String> buy, List<Integer> sell, List<Integer> buyBack) {}

  record SoldChanged(Player player, Vendor vendor) implements WorldEvent.OfPlayer {}

  private final Player player;
  private final Vendor vendor;

  private Trade(Player player, Vendor vendor) {
    this.player = player;
    this.vendor = vendor;
  }

  /** Empty unless the shop is open to the player where it stands. */
  public static Optional<Trade> with(Player player, String shop) {
    boolean open =
        shop.toLowerCase(Locale.ROOT).startsWith(EVERYWHERE)
            || player.map().definition().npcs().stream()
                .anyMatch(npc -> npc.shop().equalsIgnoreCase(shop) && player.canAddress(npc));
    return player
        .map()
        .data()
        .market()
        .vendors()
        .find(shop)
        .filter(unused -> open)
        .map(vendor -> new Trade(player, vendor));
  }

  static List<OwnedItem> soldBy(Player player) {
    return player.attachments().get(SOLD, List::of);
  }

  Vendor vendor() {
    return vendor;
  }

  /** Those that suit the player. */
  public List<Ware> wares() {
    return vendor.wares().stream().filter(this::isOffered).toList();
  }

  public void settle(Order order) {
    Optional<Price> price = priceOf(order);
    if (price.isEmpty()) {
      refuse(order);
      return;
    }
    player
        .wallet()
        .buy(
            price.get(),
            pay -> {
              if (!priceOf(order).equals(price) || !deliver(order, price.get(), pay)) {
                refuse(order);
              }
            },
            () -> refuse(order));
  }

  /** A purchase gets no answer, but the client may already have taken a sale out of its bag. */
  private void refuse(Order order) {
    if (!order.sell.isEmpty()) {
      player.refuseInventoryChange();
    }
  }

  /** Empty if any of the deals cannot be made. */
  private Optional<Price> priceOf(Order order) {
    int deals = order.buy.size() + order.sell.size() + order.buyBack.size();
    if (deals > MAX_DEALS
        || bought(order).size() + sold(order).size() + boughtBack(order).size() < deals) {
      return Optional.empty();
    }
    return Optional.of(
        bought(order).stream()
            .map(vendor::priceOf)
            .reduce(valueOf(boughtBack(order)), Price::plus));
  }

  private boolean deliver(Order order, Price price, Runnable pay) {
    List<Ware> wares = bought(order);
    List<OwnedItem> sold = sold(order);
    List<OwnedItem> back = boughtBack(order);
    Price proceeds = valueOf(sold);
    Optional<Inventory> after =
        Optional.of(player.inventory().withoutSome(sold::contains, Integer.MAX_VALUE))
            .flatMap(
                left ->
                    left.addAll(
                        back.stream()
                            .map(item -> item.with(player.newItemId(), item.amount()))
                            .toList()))
            .flatMap(
                left ->
                    left.addAll(wares.stream().flatMap(ware -> itemsOf(ware).stream()).toList()));
    if (after.isEmpty()) {
      return false;
    }
    if (price.andermant() > 0) {
      player.map().publish(new WorldEvent.AndermantPaid(player, price.andermant()));
    }
    player.changeInventory(
        inventory -> after,
        () -> {
          if (!price.equals(Price.FREE)) {
            pay.run();
          }
          if (!sold.isEmpty()) {
            player.wallet().earn(proceeds);
          }
        });
    wares.stream()
        .filter(ware -> ware.conditions().once())
        .forEach(ware -> player.set(Purchases.KEY, player.get(Purchases.KEY).with(ware)));
    if (!sold.isEmpty() || !back.isEmpty()) {
      List<OwnedItem> kept =
          Stream.concat(soldBy(player).stream().filter(item -> !back.contains(item)), sold.stream())
              .toList();
      player
          .attachments()
          .put(SOLD, kept.subList(Math.max(0, kept.size() - MAX_SOLD), kept.size()));
      player.map().publish(new SoldChanged(player, vendor));
    }
    return true;
  }

  private List<Ware> bought(Order order) {
    Map<String, Ware> offered = new HashMap<>();
    wares().forEach(ware -> offered.put(ware.id().toLowerCase(Locale.ROOT), ware));
    Set<String> once = new HashSet<>();
    return order.buy.stream()
        .flatMap(id -> Stream.ofNullable(offered.get(id.toLowerCase(Locale.ROOT))))
        .filter(ware -> !ware.conditions().once() || once.add(ware.id()))
        .toList();
  }

  private List<OwnedItem> sold(Order order) {
    Inventory inventory = player.inventory();
    return order.sell.stream()
        .distinct()
        .flatMap(id -> inventory.find(id).filter(held -> vendor.buys() && held.isInBag()).stream())
        .map(Held::item)
        .filter(item -> !inventory.templateOf(item).isQuestItem())
        .toList();
  }

  private List<OwnedItem> boughtBack(Order order) {
    return soldBy(player).stream().filter(item -> order.buyBack.contains(item.id())).toList();
  }

  private Price valueOf(List<OwnedItem> items) {
    return Price.ofGold(
        items.stream()
            .mapToLong(item -> player.inventory().templateOf(item).salePrice() * item.amount())
            .sum());
  }

  private List<OwnedItem> itemsOf(Ware ware) {
    Item template = ware.item().orElseThrow();
    return player
        .itemFactory()
        .stacks(
            template,
            ware.amount(),
            player.level(),
            ware.rarity().orElse(template.defaultRarity()),
            0);
  }

  private boolean isOffered(Ware ware) {
    Ware.Conditions conditions = ware.conditions();
    Set<String> running = player.map().scene().runningEvents();
    int cells = player.inventory().room().cells(Storage.BAG);
    return ware.item()
            .filter(item -> ware.amount() <= (long) GearSlots.stackLimit(item) * cells)
            .isPresent()
        && !vendor.priceOf(ware).equals(Price.FREE)
        && (ware.ownPrice() == 0 || !vendor.currency().isEmpty())
        && conditions.levels().contains(player.level())
        && conditions.classes().contains(player.playerClass().charClass())
        && (conditions.events().isEmpty() || !Collections.disjoint(conditions.events(), running))
        && Collections.disjoint(conditions.hidingEvents(), running)
        && conditions.quests().stream().allMatch(player.standing()::isClosed)
        && !player.get(Purchases.KEY).has(ware);
  }
}
