package dsotool.emulator.pc.features.pvp;

import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Company;
import dsotool.emulator.pc.world.Damage;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.pvp.HonorPointsChanged;
import dsotool.protocol.pc.command.pvp.LeavePvp;
import dsotool.protocol.pc.command.pvp.PvpFlag;

/** Lets players fight each other: in the open under the flag, and in the arenas. */
public final class PvpFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new ResultRows());
    new QueueHandler(registry.data().social()).install(registry);
    LeaderboardHandler.route(registry.router());
    listen(registry.events());

    registry
        .router()
        .route(
            PvpFlag.class,
            Allowance.REQUESTS,
            (client, request) -> {
              client.player().company().setFlagged(request.on());
              client.send(new PvpFlag(client.player().company().isFlagged(), request.tick()));
            });
    registry
        .router()
        .route(
            LeavePvp.class,
            (client, request) ->
                Match.of(client.player()).ifPresent(match -> Match.sendBack(client.player())));
    registry.present(Match.Step.class, MatchPresenter::send);
    registry.onArrival(
        ArrivalStage.MATCH,
        client ->
            Match.of(client.player()).ifPresent(match -> MatchPresenter.describe(client, match)));
    registry.onArrival(ArrivalStage.QUESTS, PvpFeature::sendStanding);
  }

  private static void listen(Events events) {
    events.listen(
        WorldEvent.Entering.class,
        event -> {
          Player player = event.player();
          player.company().setHonour(player.get(Results.KEY).honour());
          Match.of(player).ifPresent(match -> match.enter(player));
        });
    events.listen(
        WorldEvent.Leaving.class,
        event -> Match.of(event.player()).ifPresent(match -> match.leave(event.player())));
    events.listen(
        WorldEvent.SkillHit.class,
        event -> {
          Damage damage = event.damage();
          if (damage != null
              && event.victim() instanceof Player
              && damage.attacker().master() instanceof Player attacker) {
            Match.of(attacker).ifPresent(match -> match.hit(attacker, damage.amount()));
          }
        });
    events.listen(
        WorldEvent.Killed.class,
        event -> {
          if (event.victim() instanceof Player victim) {
            Match.of(victim).ifPresent(match -> match.killed(victim, event.killer()));
          }
        });
  }

  /** Where NewPlayer holds the honour is unknown. */
  private static void sendStanding(PlayerClient client) {
    Company company = client.player().company();
    if (company.honour() > 0) {
      client.send(new HonorPointsChanged(company.honour()));
    }
    if (company.isFlagged()) {
      client.send(new PvpFlag(true, client.map().tick()));
    }
  }
}
