package dsotool.emulator.pc.features.respawn;

import dsotool.db.template.Price;
import dsotool.db.template.RespawnCosts;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.WorldEvent;

/** A dead player's wait, and the ways of rising. */
final class Respawns {
  /** The player may choose a way. */
  record Offered(Player player) implements WorldEvent.OfPlayer {}

  /** As the live service times it. */
  private static final int DIALOG_DELAY = 58;

  /** A paid way back, with the effects and the ticks of protection that it brings live. */
  enum Way {
    AT_ENTRY("map_respawn", 50, "Invulnerable", 375),
    ON_THE_SPOT("resurrect_self", 107, "InvulnerablePremiumRespawn", 250);

    private final String rising;
    private final int risingTicks;
    private final String protection;
    private final int protectionTicks;

    Way(String rising, int risingTicks, String protection, int protectionTicks) {
      this.rising = rising;
      this.risingTicks = risingTicks;
      this.protection = protection;
      this.protectionTicks = protectionTicks;
    }
  }

  private Respawns() {}

  static void onKill(WorldEvent.Killed event) {
    if (event.victim() instanceof Player dead && dead.company().seat().isEmpty()) {
      dead.map().after(DIALOG_DELAY, () -> offer(dead));
    }
  }

  static void inTown(Player player) {
    if (!player.isAlive()) {
      player.travelTo(player.town(), "");
    }
  }

  /** A player who cannot pay is asked again. */
  static void buy(Player player, Way way) {
    RespawnCosts costs = player.map().data().respawnCosts();
    int cost = way == Way.AT_ENTRY ? costs.atEntry() : costs.onSpot();
    if (!player.isAlive() && !player.wallet().isBuying()) {
      player
          .wallet()
          .buy(Price.ofAndermant(cost), pay -> rise(player, way, cost, pay), () -> offer(player));
    }
  }

  private static void rise(Player player, Way way, int cost, Runnable pay) {
    if (player.isAlive()) {
      return;
    }
    MapInstance map = player.map();
    map.publish(new WorldEvent.AndermantPaid(player, cost));
    pay.run();
    map.revive(
        player,
        way == Way.AT_ENTRY ? map.entry() : new Spot(player.position(), player.facing()),
        way.protectionTicks);
    show(player, way.rising, way.risingTicks);
    show(player, way.protection, way.protectionTicks);
  }

  private static void offer(Player player) {
    if (player.isPresent() && !player.isAlive()) {
      player.map().publish(new Offered(player));
    }
  }

  private static void show(Player player, String effectId, int ticks) {
    MapInstance map = player.map();
    map.data()
        .effects()
        .find(effectId)
        .ifPresent(
            effect ->
                map.effects()
                    .apply(
                        EffectSpec.of(effect, EffectSpec.NO_PARAMETERS, 0).lasting(ticks),
                        player,
                        player));
  }
}
