package dsotool.emulator.pc.world;

import dsotool.db.template.RespawnCosts;

/** A dead player's wait, and the two ways of rising on the same map. */
public final class Respawns {
  /** As the live service times it. */
  private static final int DIALOG_DELAY = 58;

  /** A paid way back, with the effects and the ticks of protection that it brings live. */
  public enum Way {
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

  private final MapState scene;
  private final Effects effects;
  private final Rewards rewards;
  private final Spot entry;

  Respawns(MapState scene, Effects effects, Rewards rewards, Spot entry) {
    this.scene = scene;
    this.effects = effects;
    this.rewards = rewards;
    this.entry = entry;
  }

  /** A player who cannot pay is asked again. */
  public void respawn(Player player, Way way) {
    RespawnCosts costs = scene.data().respawnCosts();
    int cost = way == Way.AT_ENTRY ? costs.atEntry() : costs.onSpot();
    if (player.isAlive()) {
      return;
    }
    if (player.career.andermant() < cost) {
      player.owner.mayRespawn();
      return;
    }
    player.owner.paidToRespawn(cost);
    rewards.pay(player, 0, -cost);
    scene.teleport(player, way == Way.AT_ENTRY ? entry : new Spot(player.position, player.facing));
    player.restore();
    player.protectedUntil = scene.tick() + way.protectionTicks;
    player.owner.vitalsChanged();
    player.tellWatchers(ActorListener::revived);
    show(player, way.rising, way.risingTicks);
    show(player, way.protection, way.protectionTicks);
  }

  void mourn(Player dead) {
    scene.at(
        scene.tick() + DIALOG_DELAY,
        () -> {
          if (dead.present && !dead.isAlive()) {
            dead.owner.mayRespawn();
          }
        });
  }

  private void show(Player player, String effectId, int ticks) {
    scene
        .data()
        .effects()
        .find(effectId)
        .ifPresent(
            effect ->
                effects.apply(
                    EffectSpec.of(effect, EffectSpec.NO_PARAMETERS, 0).lasting(ticks),
                    player,
                    player));
  }
}
