package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.template.Price;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What lies on the ground for one player. */
public final class Drops {
  private static final double SCATTER = 1;

  public record Dropped(Player player, Drop drop) implements WorldEvent.OfPlayer {}

  public record Gone(Player player, Drop drop, boolean pickedUp) implements WorldEvent.OfPlayer {}

  private final Player owner;
  private final Map<Integer, Drop> byId = new LinkedHashMap<>();

  Drops(Player owner) {
    this.owner = owner;
  }

  /** Lets it fall beside its position. */
  public void add(Drop wish) {
    MapInstance map = owner.map();
    // What falls on an island would be out of reach there.
    Point from =
        map.terrain().connects(wish.position(), owner.position) ? wish.position() : owner.position;
    Point at =
        map.terrain().walk(from, Ground.ahead(from, map.random().nextDouble(2 * Math.PI), SCATTER));
    Drop drop = new Drop(wish.item(), at, wish.kind(), wish.quest());
    byId.put(drop.item().id(), drop);
    map.publish(new Dropped(owner, drop));
    // By id, so that a player who has left is not kept in memory for the drop's sake.
    int ownerId = owner.id;
    map.after(
        Ticks.ofSeconds(Rules.DROP_SECONDS),
        () -> {
          if (map.find(ownerId) instanceof Player player) {
            player.drops().remove(drop, false);
          }
        });
  }

  public void pickUp(int itemId) {
    Drop drop = byId.get(itemId);
    if (drop == null
        || !owner.isAlive()
        || owner.position.distanceTo(drop.position()) > Rules.PICKUP_RANGE
        || (drop.kind() == Drop.Kind.GOES_TO_BAG && owner.inventory().add(drop.item()).isEmpty())) {
      return;
    }
    remove(drop, true);
    switch (drop.kind()) {
      case GOES_TO_BAG -> owner.changeInventory(inventory -> inventory.add(drop.item()));
      case COINS -> owner.wallet().earn(Price.ofGold(drop.item().amount()));
      case USED_UP -> {}
    }
    owner
        .map()
        .publish(new WorldEvent.PickedUp(owner, owner.inventory().templateOf(drop.item()), drop));
  }

  public List<Drop> all() {
    return List.copyOf(byId.values());
  }

  public void removeIf(Predicate<Drop> test) {
    all().stream().filter(test).forEach(drop -> remove(drop, false));
  }

  private void remove(Drop drop, boolean pickedUp) {
    if (byId.remove(drop.item().id(), drop)) {
      owner.map().publish(new Gone(owner, drop, pickedUp));
    }
  }
}
