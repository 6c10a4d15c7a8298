package dsotool.emulator.ps2.buddy;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.saved.LobbySessions;
import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.List;

/** Keeps the members informed of watched players who are in the lobby without their Messenger. */
final class LobbyPresence {
  private static final Duration INTERVAL = Duration.ofSeconds(1);

  private final TierContext context;
  private final Members members;
  private final LobbySessions sessions;
  private final Scheduler.Alarm nextCheck;

  LobbyPresence(TierContext context, Members members) {
    this.context = context;
    this.members = members;
    sessions = new LobbySessions(context.store());
    nextCheck = context.scheduler().alarm(this::check);
  }

  /** Goes on once it is known which of these personas are in the lobby. */
  void lookUp(Request request, List<Persona> personas, Runnable next) {
    request.withStore(
        () -> sessions.inLobbyAmong(personas),
        found -> {
          members.updateLobby(personas, found);
          next.run();
          checkLater();
        });
  }

  private void check() {
    List<Persona> watched = members.watched();
    if (!watched.isEmpty()) {
      // The heartbeat reports a store that fails.
      context
          .blocking()
          .run(
              () -> sessions.inLobbyAmong(watched),
              found -> {
                members.updateLobby(watched, found);
                checkLater();
              },
              failure -> checkLater());
    }
  }

  private void checkLater() {
    nextCheck.setNoLaterThan(context.scheduler().now() + INTERVAL.toNanos());
  }
}
