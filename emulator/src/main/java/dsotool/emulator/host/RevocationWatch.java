package dsotool.emulator.host;

import dsotool.emulator.store.SignIn;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Ends the connections of accounts that have been changed, in this process or another. */
public final class RevocationWatch<C> {
  private static final Duration INTERVAL = Duration.ofSeconds(1);

  private final TierContext context;
  private final Function<List<SignIn>, Set<SignIn>> revokedAmong;
  private final BiConsumer<C, String> drop;
  private final Map<C, SignIn> watched = new HashMap<>();
  private final Scheduler.Alarm nextCheck;

  /** {@code revokedAmong} may block; {@code drop} is given a connection and the reason. */
  public RevocationWatch(
      TierContext context,
      Function<List<SignIn>, Set<SignIn>> revokedAmong,
      BiConsumer<C, String> drop) {
    this.context = context;
    this.revokedAmong = revokedAmong;
    this.drop = drop;
    nextCheck = context.scheduler().alarm(this::check);
  }

  public void watch(C connection, SignIn signIn) {
    watched.put(connection, signIn);
    checkLater();
  }

  public void forget(C connection) {
    watched.remove(connection);
  }

  private void check() {
    List<SignIn> signIns = List.copyOf(watched.values());
    if (!signIns.isEmpty()) {
      context
          .blocking()
          .run(
              () -> revokedAmong.apply(signIns),
              this::signOut,
              reportedByTheHeartbeat -> checkLater());
    }
  }

  private void signOut(Set<SignIn> revoked) {
    watched.keySet().stream()
        .filter(connection -> revoked.contains(watched.get(connection)))
        .toList()
        .forEach(connection -> drop.accept(connection, "its account was banned, reset or removed"));
    checkLater();
  }

  private void checkLater() {
    nextCheck.setNoLaterThan(context.scheduler().now() + INTERVAL.toNanos());
  }
}
