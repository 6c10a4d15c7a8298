package dsotool.emulator.ps2.race;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Follows the offers that players make each other, so that nobody is left waiting for someone who
 * has gone. A race starts once each of two players has named the other in a {@code chal}.
 */
public final class Challenges {
  private static final Duration OFFER_LIFE = Duration.ofMinutes(2);
  private static final Duration LONE_COMMITMENT_LIFE = Duration.ofSeconds(30);
  private static final String ACCEPT = "ACPT";
  private static final String DECLINE = "DECL";
  private static final String BLOCK = "BLOC";

  private final Scheduler scheduler;
  private final RaceStarter starter;

  /** Each is listed under both of its players. */
  private final Map<LobbyPlayer, List<Challenge>> open = new HashMap<>();

  public Challenges(TierContext context) {
    scheduler = context.scheduler();
    starter = new RaceStarter(context);
  }

  /** Takes note of a challenge message. Any text but the three answers is an offer. */
  public void overhear(LobbyPlayer sender, LobbyPlayer target, String text) {
    switch (text) {
      case DECLINE, BLOCK -> between(sender, target).ifPresent(this::forget);
      case ACCEPT -> {}
      default -> {
        between(sender, target).ifPresent(this::forget);
        Challenge challenge = begin(sender, target);
        challenge.offered = true;
        challenge.lapse.setAfter(OFFER_LIFE);
      }
    }
  }

  /** Answers a {@code chal} that names an opponent. */
  public void commit(Request request, LobbyPlayer player, LobbyPlayer opponent) {
    Refusal.NOT_IN_ROOM.unless(player.room().isPresent() && player.room().equals(opponent.room()));
    Challenge challenge = between(player, opponent).orElseGet(() -> begin(player, opponent));
    callOff(player, other -> !other.equals(challenge) && other.committed.containsKey(player));
    boolean repeated =
        challenge.committed.put(player, request.fields().number("HOST") != 0) != null;
    challenge.lapse.setAfter(LONE_COMMITMENT_LIFE);
    if (repeated || challenge.committed.size() < 2) {
      request.reply();
      return;
    }
    LobbyPlayer host = challenge.host();
    starter.prepare(
        request,
        host,
        challenge.otherThan(host),
        start -> {
          request.reply();
          // Either may have backed out while the store was busy.
          if (of(player).contains(challenge)) {
            forget(challenge);
            withdraw(player);
            withdraw(opponent);
            start.run();
          }
        });
  }

  /** Ends all that a player has open, and tells the others that it declines. */
  public void withdraw(LobbyPlayer player) {
    callOff(player, challenge -> true);
  }

  /** Whether someone who is not signed in has left the lobby to race. */
  public boolean isRacing(String name) {
    return starter.isRacing(name);
  }

  public void cameBack(LobbyPlayer player) {
    starter.cameBack(player);
  }

  /** A player makes one offer at a time, which also bounds what is kept here. */
  private Challenge begin(LobbyPlayer challenger, LobbyPlayer challenged) {
    callOff(challenger, earlier -> earlier.challenger.equals(challenger));
    Challenge challenge = new Challenge(challenger, challenged);
    challenge
        .players()
        .forEach(each -> open.computeIfAbsent(each, unused -> new ArrayList<>()).add(challenge));
    return challenge;
  }

  private void callOff(LobbyPlayer player, Predicate<Challenge> which) {
    for (Challenge challenge : of(player).stream().filter(which).toList()) {
      forget(challenge);
      challenge.declineTo(challenge.otherThan(player));
    }
  }

  private void forget(Challenge challenge) {
    challenge.lapse.cancel();
    for (LobbyPlayer player : challenge.players()) {
      open.computeIfPresent(
          player, (unused, list) -> list.remove(challenge) && list.isEmpty() ? null : list);
    }
  }

  private Optional<Challenge> between(LobbyPlayer one, LobbyPlayer other) {
    return of(one).stream().filter(each -> each.otherThan(one).equals(other)).findFirst();
  }

  private List<Challenge> of(LobbyPlayer player) {
    return open.getOrDefault(player, List.of());
  }

  private final class Challenge {
    final LobbyPlayer challenger;
    final LobbyPlayer challenged;
    final Scheduler.Alarm lapse = scheduler.alarm(this::lapse);

    /** Who has sent {@code chal}, and whether it asked to host. */
    final Map<LobbyPlayer, Boolean> committed = new HashMap<>();

    boolean offered;

    Challenge(LobbyPlayer challenger, LobbyPlayer challenged) {
      this.challenger = challenger;
      this.challenged = challenged;
    }

    List<LobbyPlayer> players() {
      return List.of(challenger, challenged);
    }

    LobbyPlayer otherThan(LobbyPlayer player) {
      return player.equals(challenger) ? challenged : challenger;
    }

    /** The challenger, unless only the other has asked to be. */
    LobbyPlayer host() {
      return committed.getOrDefault(challenged, false) && !committed.getOrDefault(challenger, false)
          ? challenged
          : challenger;
    }

    /** Only to someone who knows of the challenge. */
    void declineTo(LobbyPlayer player) {
      if (offered || committed.containsKey(player)) {
        player.hear(otherThan(player), DECLINE, Flags.PRIVATE | Flags.CHALLENGE);
      }
    }

    private void lapse() {
      forget(this);
      players().forEach(this::declineTo);
    }
  }
}
