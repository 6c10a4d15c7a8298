package dsotool.emulator.pc.world;

import dsotool.db.template.Item;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Place;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a player may do with items. A wish that cannot be granted changes nothing. */
public final class InventoryService {
  /** "Until you get off", as the live service says it. */
  private static final int RIDE_TICKS = 900_000;

  private final MapState scene;
  private final Effects effects;
  private final Rewards rewards;

  InventoryService(MapState scene, Effects effects, Rewards rewards) {
    this.scene = scene;
    this.effects = effects;
    this.rewards = rewards;
  }

  public void pickUp(Player player, int itemId) {
    Drop drop = player.drops.get(itemId);
    if (drop == null
        || !player.isAlive()
        || player.position.distanceTo(drop.position()) > Rules.PICKUP_RANGE) {
      return;
    }
    Optional<Inventory> fuller =
        drop.isCoins() ? Optional.of(player.inventory) : player.inventory.add(drop.item());
    if (fuller.isPresent()) {
      player.drops.remove(itemId);
      player.owner.dropGone(drop, true);
      if (drop.isCoins()) {
        rewards.pay(player, drop.item().amount(), 0);
      } else {
        rearrange(player, unused -> fuller);
      }
    }
  }

  /** Applies a change unless it would put on gear that the player cannot wear. */
  public void rearrange(Player player, Function<Inventory, Optional<Inventory>> change) {
    Inventory before = player.inventory;
    List<Inventory.Worn> wornBefore = before.worn();
    player.inventory =
        change
            .apply(before)
            .filter(
                after ->
                    after.worn().stream()
                        .allMatch(
                            worn -> wornBefore.contains(worn) || player.canWear(worn.template())))
            .orElse(before);
    if (!player.inventory.worn().equals(wornBefore)) {
      rewards.restat(player);
    }
    player.owner.inventoryStated(before);
  }

  public void split(Player player, int itemId, int staying, Place restAt) {
    rearrange(player, inventory -> inventory.split(itemId, staying, restAt, player::newItemId));
  }

  /** Puts new items into the bag, and returns how many fitted. */
  public int give(Player player, Item template, int amount) {
    int given = 0;
    while (given < amount) {
      OwnedItem rolled =
          scene
              .stage
              .forge()
              .roll(
                  player.newItemId(),
                  template,
                  player.level(),
                  scene.random,
                  scene.stage.calendar().instant());
      OwnedItem stack =
          rolled.with(rolled.id(), Math.min(amount - given, GearSlots.stackLimit(template)));
      Optional<Inventory> fuller = player.inventory.add(stack);
      if (fuller.isEmpty()) {
        break;
      }
      rearrange(player, unused -> fuller);
      given += stack.amount();
    }
    return given;
  }

  /** Uses an item that the player carries. All but a mount is used up. */
  public void use(Player player, int itemId) {
    player
        .inventory
        .find(itemId)
        .filter(InventoryService::isCarried)
        .ifPresent(held -> use(player, held.item()));
  }

  public void useNamed(Player player, String template) {
    player.inventory.held().stream()
        .filter(held -> isCarried(held) && held.item().template().equalsIgnoreCase(template))
        .findFirst()
        .ifPresent(held -> use(player, held.item()));
  }

  private static boolean isCarried(Held held) {
    return held.place().storage() != Storage.BANK && held.place().storage() != Storage.EXTRA_BANK;
  }

  private void use(Player player, OwnedItem item) {
    Item template = player.inventory.templateOf(item);
    Item.Use use = template.use().orElse(null);
    StatusEffect effect =
        use == null ? null : scene.data().effects().find(use.effectId()).orElse(null);
    if (use == null || effect == null || !player.isAlive() || !player.canWear(template)) {
      return;
    }
    EffectSpec dose =
        EffectSpec.of(effect, use.parameters(), use.seconds().orElse(effect.seconds()));
    Optional<StatusEffect> ride = use.rideEffectId().flatMap(scene.data().effects()::find);
    if (ride.isPresent()) {
      toggleMount(player, dose, EffectSpec.of(ride.get(), use.parameters(), 0).lasting(RIDE_TICKS));
    } else {
      effects.apply(dose, player, player);
      if (GearSlots.stackLimit(template) > 1) {
        rearrange(player, inventory -> inventory.useUpOne(item.id()));
      }
    }
  }

  private void toggleMount(Player player, EffectSpec summoning, EffectSpec ride) {
    if (player.effects.stream().anyMatch(effect -> effect.instance() == player.mount)) {
      effects.removeIf(player, effect -> effect.instance() == player.mount);
      return;
    }
    ActiveEffect waiting = mount(player, summoning.lasting(Math.max(1, summoning.duration())));
    if (waiting != null) {
      waiting.sequel = () -> mount(player, ride);
    }
  }

  private @Nullable ActiveEffect mount(Player player, EffectSpec dose) {
    ActiveEffect effect = effects.apply(dose, player, player);
    player.mount = effect == null ? 0 : effect.instance();
    return effect;
  }
}
