package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.Host;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.room.Hall;
import dsotool.emulator.ps2.room.Player;
import dsotool.emulator.ps2.saved.LobbySessions;
import dsotool.emulator.ps2.saved.Persona;
import dsotool.protocol.time.Agenda;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Drops a console whose Messenger has been gone for a while. The game connects its Messenger only
 * on a full sign-in, and until then it has no buddies.
 */
final class MessengerWatch {
  private static final Duration INTERVAL = Duration.ofSeconds(1);
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Host host;
  private final Hall hall;
  private final Challenges challenges;
  private final LobbySessions sessions;
  private final Map<Player, Long> lostAt = new HashMap<>();
  private final Agenda.Alarm nextCheck;

  MessengerWatch(Host host, Hall hall, Challenges challenges) {
    this.host = host;
    this.hall = hall;
    this.challenges = challenges;
    sessions = new LobbySessions(host.store());
    nextCheck = host.agenda().alarm(this::check);
  }

  /** Call this when someone signs in. It goes on for as long as anyone is in the lobby. */
  void start() {
    nextCheck.setNoLaterThan(host.agenda().now() + INTERVAL.toNanos());
  }

  private void check() {
    if (hall.isEmpty()) {
      lostAt.clear();
    } else {
      // The heartbeat reports a store that fails.
      host.errands()
          .run(
              () -> sessions.withoutMessenger(host.token()), this::dropOverdue, failure -> start());
    }
  }

  private void dropOverdue(List<Persona> personas) {
    Set<Player> lost =
        personas.stream()
            .filter(persona -> !challenges.isRacing(persona.name()))
            .flatMap(persona -> hall.player(persona.name()).stream())
            .collect(Collectors.toSet());
    lostAt.keySet().retainAll(lost);
    long now = host.agenda().now();
    for (Player player : lost) {
      if (now - lostAt.computeIfAbsent(player, unused -> now) >= PATIENCE.toNanos()) {
        player.line().drop(player.name() + " has lost its Messenger, and must sign in again");
      }
    }
    start();
  }
}
