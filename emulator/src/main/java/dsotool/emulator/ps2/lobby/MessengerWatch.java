package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.room.RoomRegistry;
import dsotool.emulator.ps2.saved.LobbySessions;
import dsotool.emulator.ps2.saved.Persona;
import dsotool.protocol.time.Scheduler;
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

  private final TierContext context;
  private final RoomRegistry roomRegistry;
  private final Challenges challenges;
  private final LobbySessions sessions;
  private final Map<LobbyPlayer, Long> lostAt = new HashMap<>();
  private final Scheduler.Alarm nextCheck;

  MessengerWatch(TierContext context, RoomRegistry roomRegistry, Challenges challenges) {
    this.context = context;
    this.roomRegistry = roomRegistry;
    this.challenges = challenges;
    sessions = new LobbySessions(context.store());
    nextCheck = context.scheduler().alarm(this::check);
  }

  /** Call this when someone signs in. It goes on for as long as anyone is in the lobby. */
  void start() {
    nextCheck.setNoLaterThan(context.scheduler().now() + INTERVAL.toNanos());
  }

  private void check() {
    if (roomRegistry.isEmpty()) {
      lostAt.clear();
    } else {
      // The heartbeat reports a store that fails.
      context
          .blocking()
          .run(
              () -> sessions.withoutMessenger(context.token()),
              this::dropOverdue,
              failure -> start());
    }
  }

  private void dropOverdue(List<Persona> personas) {
    Set<LobbyPlayer> lost =
        personas.stream()
            .filter(persona -> !challenges.isRacing(persona.name()))
            .flatMap(persona -> roomRegistry.player(persona.name()).stream())
            .collect(Collectors.toSet());
    lostAt.keySet().retainAll(lost);
    long now = context.scheduler().now();
    for (LobbyPlayer player : lost) {
      if (now - lostAt.computeIfAbsent(player, unused -> now) >= PATIENCE.toNanos()) {
        player.session().drop(player.name() + " has lost its Messenger, and must sign in again");
      }
    }
    start();
  }
}
