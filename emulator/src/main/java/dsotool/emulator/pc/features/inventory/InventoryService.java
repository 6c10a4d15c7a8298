package dsotool.emulator.pc.features.inventory;

import dsotool.db.GameData;
import dsotool.db.template.Item;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.ItemFactory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.pc.world.key.Key;
import java.util.Optional;
import java.util.function.Predicate;

/** Using items and being given them. A wish that cannot be granted changes nothing. */
final class InventoryService {
  /** "Until you get off", as the live service says it. */
  private static final int RIDE_TICKS = 900_000;

  /** The effect by which a player rides or summons a mount. */
  private static final Key<ActiveEffect> MOUNT = new Key<>("mount");

  private InventoryService() {}

  /** Puts new items into the bag, and returns how many fitted. */
  static int give(Player player, Item template, int amount) {
    MapInstance map = player.map();
    int given = 0;
    while (given < amount) {
      OwnedItem rolled =
          ItemFactory.roll(
              map.data(),
              player.newItemId(),
              template,
              player.level(),
              map.random(),
              map.context().calendar().instant());
      OwnedItem stack =
          rolled.with(rolled.id(), Math.min(amount - given, GearSlots.stackLimit(template)));
      if (!player.changeInventory(inventory -> inventory.add(stack))) {
        break;
      }
      given += stack.amount();
    }
    return given;
  }

  /**
   * Uses the first item that the player carries and that passes the test. All but a mount is used
   * up.
   */
  static void use(Player player, Predicate<OwnedItem> test) {
    player.inventory().held().stream()
        .filter(
            held ->
                held.place().storage() != Storage.BANK
                    && held.place().storage() != Storage.EXTRA_BANK)
        .map(Held::item)
        .filter(test)
        .findFirst()
        .ifPresent(item -> useItem(player, item));
  }

  /** False if the player was neither riding nor about to. */
  static boolean dismount(Player player) {
    ActiveEffect mount = player.attachments().find(MOUNT);
    boolean mounted = mount != null && player.effects().contains(mount);
    if (mounted) {
      player.map().effects().removeIf(player, effect -> effect == mount);
    }
    return mounted;
  }

  private static void useItem(Player player, OwnedItem item) {
    GameData data = player.map().data();
    Item template = player.inventory().templateOf(item);
    Item.Use use = template.use().orElse(null);
    StatusEffect effect = use == null ? null : data.effects().find(use.effectId()).orElse(null);
    if (use == null || effect == null || !player.isAlive() || !player.canWear(template)) {
      return;
    }
    EffectSpec spec =
        EffectSpec.of(effect, use.parameters(), use.seconds().orElse(effect.seconds()));
    Optional<StatusEffect> ride = use.rideEffectId().flatMap(data.effects()::find);
    if (ride.isEmpty()) {
      player.map().effects().apply(spec, player, player);
      if (GearSlots.stackLimit(template) > 1) {
        player.changeInventory(inventory -> inventory.useUpOne(item.id()));
      }
    } else if (!dismount(player)) {
      EffectSpec riding = EffectSpec.of(ride.get(), use.parameters(), 0).lasting(RIDE_TICKS);
      mount(
          player,
          spec.lasting(Math.max(1, spec.duration())),
          () -> mount(player, riding, () -> {}));
    }
  }

  private static void mount(Player player, EffectSpec spec, Runnable whenDone) {
    ActiveEffect effect = player.map().effects().apply(spec, player, player);
    if (effect != null) {
      player.attachments().put(MOUNT, effect);
      effect.whenDone(whenDone);
    }
  }
}
