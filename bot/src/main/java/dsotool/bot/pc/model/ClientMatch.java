package dsotool.bot.pc.model;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.pvp.JoinBattleGround;
import dsotool.protocol.pc.command.pvp.PvpMatchCountdown;
import dsotool.protocol.pc.command.pvp.PvpMatchInfo;
import dsotool.protocol.pc.command.pvp.PvpMatchOver;
import dsotool.protocol.pc.command.pvp.PvpMatchStart;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a client knows of the queue, and of the match on its map. */
public final class ClientMatch {
  private final ActorTracker actors;
  private @Nullable JoinBattleGround offer;
  private @Nullable PvpMatchInfo scores;
  private @Nullable PvpMatchOver result;
  private boolean fighting;

  ClientMatch(ActorTracker actors) {
    this.actors = actors;
  }

  /** A match that has been found, once. */
  public Optional<JoinBattleGround> takeOffer() {
    Optional<JoinBattleGround> taken = Optional.ofNullable(offer);
    offer = null;
    return taken;
  }

  public Optional<PvpMatchOver> result() {
    return Optional.ofNullable(result);
  }

  /** The living of the other team, while a round runs. */
  public Stream<KnownActor> enemies() {
    return Stream.ofNullable(fighting ? scores : null)
        .flatMap(ClientMatch::fighters)
        .filter(PvpMatchInfo.Fighter::enemy)
        .flatMap(fighter -> actors.find(fighter.entity()).stream())
        .filter(actor -> !actor.isDead());
  }

  void apply(Command command) {
    if (command instanceof JoinBattleGround found) {
      offer = found;
    } else if (command instanceof PvpMatchInfo info) {
      fighters(info).forEach(fighter -> actors.known(fighter.entity(), info));
      scores = info;
    } else if (command instanceof PvpMatchStart || command instanceof PvpMatchCountdown) {
      fighting = command instanceof PvpMatchStart;
    } else if (command instanceof PvpMatchOver over) {
      result = over;
    }
  }

  private static Stream<PvpMatchInfo.Fighter> fighters(PvpMatchInfo info) {
    return info.teams().stream().flatMap(team -> team.players().stream());
  }
}
