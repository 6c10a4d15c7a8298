package dsotool.emulator.pc.features.rewards;

import dsotool.db.map.Point;
import dsotool.db.template.Item;
import dsotool.db.template.Price;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.HashMap;
import java.util.Map;

/** What lies on the ground for one player. */
final class Drops {
  private static final Key<Map<Integer, Drop>> KEY = new Key<>("drops");
  private static final double SCATTER = 1;

  record Dropped(Player player, Drop drop) implements WorldEvent.OfPlayer {}

  record Gone(Player player, Drop drop, boolean pickedUp) implements WorldEvent.OfPlayer {}

  private Drops() {}

  static void drop(Player owner, Point near, OwnedItem item, boolean isCoins) {
    MapInstance map = owner.map();
    // What falls on an island would be out of reach there.
    Point from = map.terrain().connects(near, owner.position()) ? near : owner.position();
    Drop drop =
        new Drop(
            item,
            map.terrain()
                .walk(from, Ground.ahead(from, map.random().nextDouble(2 * Math.PI), SCATTER)),
            isCoins);
    of(owner).put(item.id(), drop);
    map.publish(new Dropped(owner, drop));
    // By id, so that a player who has left is not kept in memory for the drop's sake.
    int ownerId = owner.id();
    map.after(
        Ticks.ofSeconds(Rules.DROP_SECONDS),
        () -> {
          if (map.find(ownerId) instanceof Player player && of(player).remove(item.id(), drop)) {
            map.publish(new Gone(player, drop, false));
          }
        });
  }

  static void pickUp(Player player, int itemId) {
    Drop drop = of(player).get(itemId);
    if (drop == null
        || !player.isAlive()
        || player.position().distanceTo(drop.position()) > Rules.PICKUP_RANGE) {
      return;
    }
    Item template = player.inventory().templateOf(drop.item());
    boolean needsRoom = !drop.isCoins() && !template.actsOnPickup();
    if (needsRoom && player.inventory().add(drop.item()).isEmpty()) {
      return;
    }
    of(player).remove(itemId);
    player.map().publish(new Gone(player, drop, true));
    if (drop.isCoins()) {
      player.wallet().earn(Price.ofGold(drop.item().amount()));
    } else if (needsRoom) {
      player.changeInventory(inventory -> inventory.add(drop.item()));
    }
    player.map().publish(new WorldEvent.PickedUp(player, template, drop.item()));
  }

  private static Map<Integer, Drop> of(Player player) {
    return player.attachments().get(KEY, HashMap::new);
  }
}
