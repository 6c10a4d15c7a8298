package dsotool.emulator.ps2.line;

import dsotool.emulator.host.Host;
import dsotool.emulator.ps2.saved.Accounts;
import dsotool.emulator.ps2.saved.Login;
import dsotool.protocol.time.Agenda;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Signs out those whom {@code account}, in another process, has banned, reset or removed. */
public final class Revocations {
  private static final Duration INTERVAL = Duration.ofSeconds(2);

  private final Host host;
  private final Accounts accounts;
  private final Map<Line, Login> watched = new HashMap<>();
  private final Agenda.Alarm nextCheck;

  public Revocations(Host host) {
    this.host = host;
    accounts = new Accounts(host.store());
    nextCheck = host.agenda().alarm(this::check);
  }

  public void watch(Line line, Login login) {
    watched.put(line, login);
    checkLater();
  }

  public void forget(Line line) {
    watched.remove(line);
  }

  private void check() {
    List<Login> logins = List.copyOf(watched.values());
    if (!logins.isEmpty()) {
      // The heartbeat reports a store that fails.
      host.errands()
          .run(() -> accounts.revokedAmong(logins), this::signOut, failure -> checkLater());
    }
  }

  private void signOut(Set<Login> revoked) {
    watched.forEach(
        (line, login) -> {
          if (revoked.contains(login)) {
            line.drop("its account was banned, reset or removed");
          }
        });
    checkLater();
  }

  private void checkLater() {
    nextCheck.setNoLaterThan(host.agenda().now() + INTERVAL.toNanos());
  }
}
