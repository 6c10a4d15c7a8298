package dsotool.emulator.pc.features.pvp;

import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.pvp.HonorPointsChanged;
import dsotool.protocol.pc.command.pvp.PvpMatchCountdown;
import dsotool.protocol.pc.command.pvp.PvpMatchDescription;
import dsotool.protocol.pc.command.pvp.PvpMatchInfo;
import dsotool.protocol.pc.command.pvp.PvpMatchOver;
import dsotool.protocol.pc.command.pvp.PvpMatchStart;
import dsotool.protocol.pc.command.pvp.SetBattlegroundId;
import dsotool.protocol.pc.command.session.Notice;
import dsotool.protocol.pc.value.Blanks;
import java.util.ArrayList;
import java.util.List;

/** Tells a client how its match goes. */
final class MatchPresenter {
  private MatchPresenter() {}

  static void describe(PlayerClient client, Match match) {
    client.sendGeneral(new SetBattlegroundId(match.arena.id()));
    client.sendGeneral(new PvpMatchDescription(true, 0));
  }

  static void send(PlayerClient client, Match.Step step) {
    if (step.kind() == Match.Step.Kind.OVER) {
      client.send(new HonorPointsChanged(client.player().company().honour()));
    }
    client.sendGeneral(
        switch (step.kind()) {
          case SCORES -> scores(client, step.match());
          case COUNTDOWN -> new PvpMatchCountdown();
          case ROUND -> Notice.ofNumber(Notice.ROUND, step.number());
          case SECONDS_LEFT -> Notice.ofNumber(Notice.COUNTDOWN, step.number());
          case START -> new PvpMatchStart(step.match().startTick, Match.ROUND_TICKS, false);
          case OVER -> new PvpMatchOver(0, step.number(), false);
        });
  }

  private static PvpMatchInfo scores(PlayerClient client, Match match) {
    List<PvpMatchInfo.Team> teams = new ArrayList<>();
    for (int team : List.of(0, 1)) {
      teams.add(
          new PvpMatchInfo.Team(
              team,
              match.roundsWon[team],
              0,
              0.5f,
              match.fighters.stream()
                  .filter(fighter -> fighter.team == team && client.knows(fighter.player))
                  .map(fighter -> line(client, match, fighter))
                  .toList()));
    }
    return new PvpMatchInfo(match.startTick, Match.ROUND_TICKS, teams, match.arena.id(), 0);
  }

  private static PvpMatchInfo.Fighter line(PlayerClient client, Match match, Fighter fighter) {
    Player player = fighter.player;
    return new PvpMatchInfo.Fighter(
        player.id(),
        fighter.honour,
        Blanks.zeros(3),
        match.roundsWon[fighter.team],
        fighter.kills,
        fighter.deaths,
        ActorCommands.clamped(fighter.damage),
        0,
        0,
        0,
        player.level(),
        fighter.team != ActorCommands.teamOf(client.player()),
        player.name(),
        player.look().characterClass(),
        List.of(),
        match.roundsWon[1 - fighter.team]);
  }
}
