package dsotool.emulator.ps2.session;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.saved.Ps2AccountTable;
import dsotool.emulator.ps2.saved.Ps2Login;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Signs out those whom {@code account}, in another process, has banned, reset or removed. */
public final class Revocations {
  private static final Duration INTERVAL = Duration.ofSeconds(2);

  private final TierContext context;
  private final Ps2AccountTable accounts;
  private final Map<ConsoleSession, Ps2Login> watched = new HashMap<>();
  private final Scheduler.Alarm nextCheck;

  public Revocations(TierContext context) {
    this.context = context;
    accounts = new Ps2AccountTable(context.store());
    nextCheck = context.scheduler().alarm(this::check);
  }

  public void watch(ConsoleSession session, Ps2Login login) {
    watched.put(session, login);
    checkLater();
  }

  public void forget(ConsoleSession session) {
    watched.remove(session);
  }

  private void check() {
    List<Ps2Login> logins = List.copyOf(watched.values());
    if (!logins.isEmpty()) {
      // The heartbeat reports a store that fails.
      context
          .blocking()
          .run(() -> accounts.revokedAmong(logins), this::signOut, failure -> checkLater());
    }
  }

  private void signOut(Set<Ps2Login> revoked) {
    watched.forEach(
        (session, login) -> {
          if (revoked.contains(login)) {
            session.drop("its account was banned, reset or removed");
          }
        });
    checkLater();
  }

  private void checkLater() {
    nextCheck.setNoLaterThan(context.scheduler().now() + INTERVAL.toNanos());
  }
}
