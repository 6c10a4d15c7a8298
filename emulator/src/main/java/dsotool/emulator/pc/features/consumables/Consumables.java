package dsotool.emulator.pc.features.consumables;

import dsotool.db.GameData;
import dsotool.db.template.Item;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.Effects;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Place;
import java.util.Optional;

/** Uses items up. A wish that cannot be granted costs nothing. */
final class Consumables {
  private Consumables() {}

  static void use(WorldEvent.ItemUsed event) {
    Player player = event.player();
    Item template = event.template();
    boolean lasts =
        template.isGear() || player.map().data().social().stickers().containsKey(template.id());
    if (apply(player, template) && !lasts) {
      player.changeInventory(inventory -> inventory.useUp(event.item().id(), 1));
    }
  }

  /** Returns whether that would use one up. */
  static boolean apply(Player player, Item template) {
    GameData data = player.map().data();
    Effects effects = player.map().effects();
    EffectSpec spec = specOf(template, player).orElse(null);
    if (spec == null || effects.isDenied(spec.template(), player)) {
      return false;
    }
    Optional<StatusEffect> ride =
        template.use().flatMap(Item.Use::rideEffectId).flatMap(data.effects()::find);
    if (ride.isPresent()) {
      Mounts.toggle(player, spec, ride.get());
      return false;
    }
    if (data.social().isEmote(template)) {
      // The client plays it again only for a new instance.
      effects.removeIf(player, running -> running.template().id().equals(spec.template().id()));
    }
    effects.apply(spec, player, player);
    return true;
  }

  static void pickUp(WorldEvent.PickedUp event) {
    Player player = event.player();
    if (event.template().actsOnPickup()) {
      specOf(event.template(), player)
          .ifPresent(spec -> player.map().effects().apply(spec, player, player));
    }
  }

  /** A stack that is too small for the cast is used up. */
  static void spendEssence(Cast cast) {
    int cost = cast.skill().ammoCost();
    if (cost > 0 && cast.caster() instanceof Player player) {
      player
          .inventory()
          .occupant(Place.worn(GearSlots.ESSENCE))
          .map(Held::item)
          .ifPresent(
              essence ->
                  player.changeInventory(
                      inventory ->
                          inventory.useUp(essence.id(), Math.min(cost, essence.amount()))));
    }
  }

  private static Optional<EffectSpec> specOf(Item template, Player player) {
    return template
        .use()
        .flatMap(
            use ->
                player
                    .map()
                    .data()
                    .effects()
                    .find(use.effectId())
                    .map(
                        effect ->
                            EffectSpec.of(
                                effect, use.parameters(), use.seconds().orElse(effect.seconds()))));
  }
}
