package dsotool.emulator.pc.features.pvp;

import dsotool.db.social.SocialRules;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One match of rounds, on an instance of its own. The timing is the live service's. Honour, and
 * what follows from leaving or from a round that runs out, are another emulator's inventions.
 */
final class Match {
  static final int ROUND_TICKS = 3000;
  static final int DRAW = -1;

  private static final Key<Match> KEY = new Key<>("match");
  private static final int SECOND = Ticks.PER_SECOND;
  private static final int COUNTDOWN_SECONDS = 4;
  private static final int PAUSE = 3 * SECOND;
  private static final int WAIT_FOR_PLAYERS = 90 * SECOND;
  private static final int STAY_AFTERWARDS = 60 * SECOND;
  private static final int HONOUR_FOR_A_ROUND = 55;
  private static final int HONOUR_FOR_A_ROUND_WON = 27;
  private static final int HONOUR_FOR_A_KILL = 5;
  private static final int HONOUR_FOR_THE_MATCH = 110;

  /** {@code number} is the round, the seconds that are left, or the winning team. */
  record Step(Player player, Match match, Kind kind, int number) implements WorldEvent.OfPlayer {
    enum Kind {
      SCORES,
      COUNTDOWN,
      ROUND,
      SECONDS_LEFT,
      START,
      OVER
    }
  }

  private enum Phase {
    GATHERING,
    BETWEEN_ROUNDS,
    FIGHTING,
    OVER
  }

  final SocialRules.Arena arena;
  final List<Fighter> fighters = new ArrayList<>();
  final int[] roundsWon = new int[2];
  int startTick;

  private final MapInstance map;
  private final long[] damageInRound = new long[2];
  private Phase phase = Phase.GATHERING;
  private int round;

  private Match(MapInstance map, SocialRules.Arena arena) {
    this.map = map;
    this.arena = arena;
    map.after(WAIT_FOR_PLAYERS, this::begin);
    map.after(SECOND, this::showScores);
  }

  /** Empty for a player who has no seat. */
  static Optional<Match> of(Player player) {
    MapInstance map = player.map();
    return player
        .company()
        .seat()
        .flatMap(seat -> map.data().social().arena(seat.mode()))
        .map(arena -> map.attachments().get(KEY, () -> new Match(map, arena)));
  }

  /** One who comes after the start goes back. */
  void enter(Player player) {
    Ties.Seat seat = player.company().seat().orElseThrow();
    player.protectFor(Ticks.ENDLESS);
    if (phase != Phase.GATHERING) {
      map.after(SECOND, () -> sendBack(player));
      return;
    }
    fighters.add(new Fighter(player, seat.team()));
    if (fighters.size() == seat.players()) {
      map.after(PAUSE, this::begin);
    }
  }

  /** Leaving a match that has begun loses it, and earns nothing. */
  void leave(Player player) {
    find(player)
        .ifPresent(
            fighter -> {
              fighters.remove(fighter);
              if (round > 0 && phase != Phase.OVER) {
                record(fighter, new Tally(0, 0, 1, 0, fighter.kills, fighter.deaths));
                map.after(1, this::judge);
              }
            });
  }

  void hit(Player attacker, int amount) {
    find(attacker)
        .ifPresent(
            fighter -> {
              fighter.damage += amount;
              damageInRound[fighter.team] += amount;
            });
  }

  void killed(Player victim, Actor killer) {
    if (phase == Phase.FIGHTING) {
      find(victim).ifPresent(fighter -> fighter.deaths++);
      find(killer)
          .filter(fighter -> killer.isEnemyOf(victim))
          .ifPresent(fighter -> fighter.kills++);
      tell(Step.Kind.SCORES, 0);
      // The same blow may still fell others.
      map.after(1, this::judge);
    }
  }

  static void sendBack(Player player) {
    if (player.isPresent()) {
      player.travelTo(player.town(), "");
    }
  }

  private void begin() {
    if (phase == Phase.GATHERING) {
      nextRound();
    }
  }

  private void nextRound() {
    if (phase == Phase.OVER) {
      return;
    }
    if (!hasAny(0, Player::isPresent) || !hasAny(1, Player::isPresent)) {
      end(round == 0 ? DRAW : survivor(Player::isPresent));
      return;
    }
    // Rounds that nobody wins cannot keep it going for ever.
    if (Math.max(roundsWon[0], roundsWon[1]) == arena.roundsToWin()
        || round > 2 * arena.roundsToWin()) {
      end(leader(roundsWon[0], roundsWon[1]));
      return;
    }
    phase = Phase.BETWEEN_ROUNDS;
    round++;
    Arrays.fill(damageInRound, 0);
    tell(Step.Kind.COUNTDOWN, 0);
    fighters.forEach(fighter -> lineUp(fighter.player));
    tell(Step.Kind.ROUND, round);
    for (int second = 1; second < COUNTDOWN_SECONDS; second++) {
      int left = COUNTDOWN_SECONDS - second;
      map.after(second * SECOND, () -> tell(Step.Kind.SECONDS_LEFT, left));
    }
    map.after(COUNTDOWN_SECONDS * SECOND, this::fight);
  }

  private void lineUp(Player player) {
    map.revive(
        player,
        KnownMaps.entry(map.definition(), player.company().seat().orElseThrow().startingPlace()),
        COUNTDOWN_SECONDS * SECOND);
    apply("pvp_respawn", 2, player);
    apply("pvp_invulnerable", COUNTDOWN_SECONDS, player);
    apply("pvp_freeze", COUNTDOWN_SECONDS, player);
  }

  private void fight() {
    phase = Phase.FIGHTING;
    startTick = map.tick();
    tell(Step.Kind.START, 0);
    fighters.forEach(fighter -> apply("pvp_cooldown_reset", 0, fighter.player));
    int thisRound = round;
    map.after(
        ROUND_TICKS,
        () -> {
          if (phase == Phase.FIGHTING && round == thisRound) {
            endRound(leader(damageInRound[0], damageInRound[1]));
          }
        });
    judge();
  }

  private void judge() {
    if (phase == Phase.FIGHTING && !(hasAny(0, Player::isAlive) && hasAny(1, Player::isAlive))) {
      endRound(survivor(Player::isAlive));
    }
  }

  private void endRound(int winner) {
    phase = Phase.BETWEEN_ROUNDS;
    if (winner != DRAW) {
      roundsWon[winner]++;
    }
    fighters.forEach(fighter -> fighter.player.protectFor(Ticks.ENDLESS));
    tell(Step.Kind.SCORES, 0);
    map.after(PAUSE, this::nextRound);
  }

  /** A match in which no round was played counts for nobody. */
  private void end(int winner) {
    phase = Phase.OVER;
    for (Fighter fighter : round == 0 ? List.<Fighter>of() : fighters) {
      boolean won = fighter.team == winner;
      fighter.honour =
          HONOUR_FOR_A_ROUND * round
              + HONOUR_FOR_A_ROUND_WON * roundsWon[fighter.team]
              + HONOUR_FOR_A_KILL * fighter.kills
              + (won ? HONOUR_FOR_THE_MATCH : 0);
      record(
          fighter,
          new Tally(
              fighter.honour,
              won ? 1 : 0,
              won || winner == DRAW ? 0 : 1,
              winner == DRAW ? 1 : 0,
              fighter.kills,
              fighter.deaths));
      map.publish(new WorldEvent.MatchPlayed(fighter.player, arena.id(), won));
    }
    tell(Step.Kind.SCORES, 0);
    tell(Step.Kind.OVER, winner);
    map.after(STAY_AFTERWARDS, () -> map.players().forEach(Match::sendBack));
  }

  private void record(Fighter fighter, Tally tally) {
    Player player = fighter.player;
    player.set(
        Results.KEY,
        player.get(Results.KEY).plus(arena.mode(), map.context().calendar().instant(), tally));
    player.company().setHonour(player.get(Results.KEY).honour());
  }

  private void showScores() {
    if (phase != Phase.OVER) {
      tell(Step.Kind.SCORES, 0);
      map.after(2 * SECOND, this::showScores);
    }
  }

  private void tell(Step.Kind kind, int number) {
    fighters.forEach(fighter -> map.publish(new Step(fighter.player, this, kind, number)));
  }

  private void apply(String id, int seconds, Player player) {
    map.data()
        .effects()
        .find(id)
        .ifPresent(
            effect ->
                map.effects()
                    .apply(
                        EffectSpec.of(effect, EffectSpec.NO_PARAMETERS, seconds), player, player));
  }

  private Optional<Fighter> find(Actor actor) {
    return fighters.stream().filter(fighter -> fighter.player == actor).findFirst();
  }

  private boolean hasAny(int team, Predicate<Player> test) {
    return fighters.stream().anyMatch(fighter -> fighter.team == team && test.test(fighter.player));
  }

  private int survivor(Predicate<Player> test) {
    return leader(hasAny(0, test) ? 1 : 0, hasAny(1, test) ? 1 : 0);
  }

  private static int leader(long blue, long red) {
    return blue == red ? DRAW : blue > red ? 0 : 1;
  }
}
