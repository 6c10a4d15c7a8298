package dsotool.emulator.pc.features.consumables;

import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;

/** Gets players on and off their mounts. */
final class Mounts {
  /** "Until you get off", as the live service says it. */
  private static final int RIDE_TICKS = 900_000;

  /** The effect by which a player rides or summons a mount. */
  private static final Key<ActiveEffect> MOUNT = new Key<>("mount");

  private Mounts() {}

  /** Summons the mount and then rides it, unless the player is on one. */
  static void toggle(Player player, EffectSpec summoning, StatusEffect ride) {
    if (!dismount(player)) {
      EffectSpec riding = EffectSpec.of(ride, summoning.parameters(), 0).lasting(RIDE_TICKS);
      mount(
          player,
          summoning.lasting(Math.max(1, summoning.duration())),
          () -> mount(player, riding, () -> {}));
    }
  }

  /** False if the actor was neither riding nor about to. */
  static boolean dismount(Actor actor) {
    ActiveEffect mount = actor.attachments().find(MOUNT);
    if (mount == null || !actor.effects().contains(mount)) {
      return false;
    }
    actor.map().effects().remove(mount);
    return true;
  }

  static boolean isMount(ActiveEffect effect) {
    return effect == effect.holder().attachments().find(MOUNT);
  }

  private static void mount(Player player, EffectSpec spec, Runnable whenDone) {
    ActiveEffect effect = player.map().effects().apply(spec, player, player);
    if (effect != null) {
      player.attachments().put(MOUNT, effect);
      effect.whenDone(whenDone);
    }
  }
}
