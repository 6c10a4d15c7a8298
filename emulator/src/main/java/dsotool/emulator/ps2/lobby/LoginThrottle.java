package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.session.Refusal;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Slows the guessing of passwords. It counts by address and target together, so that a stranger's
 * guesses never keep the owner out. An attempt counts as wrong until it is known to be right, so
 * that many connections at once gain nothing.
 */
final class LoginThrottle {
  private static final int FREE_ATTEMPTS = 3;
  private static final int MAX_DOUBLINGS = 4;
  private static final Duration FIRST_DELAY = Duration.ofSeconds(1);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);
  private static final Duration MEMORY = Duration.ofMinutes(15);
  private static final int MAX_REMEMBERED = 16_384;

  /** {@code what} tells an account from a room; ids bound the key's size, as names would not. */
  record Target(int ip, String what, int id) {}

  private record History(int attempts, long nextAt) {}

  private final Scheduler scheduler;
  private final Map<Target, History> histories = new LinkedHashMap<>();

  LoginThrottle(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** The time at which this attempt may be judged. Refuses it if too many are waiting. */
  long reserve(Target target) {
    long now = scheduler.now();
    History before = histories.get(target);
    if (before == null || now - before.nextAt > MEMORY.toNanos()) {
      before = new History(0, now);
    }
    long turn = Math.max(now, before.nextAt);
    Refusal.LOCKED_OUT.unless(turn - now <= LONGEST_WAIT.toNanos());
    int attempts = before.attempts + 1;
    long delay =
        attempts < FREE_ATTEMPTS
            ? 0
            : FIRST_DELAY.toNanos() << Math.min(attempts - FREE_ATTEMPTS, MAX_DOUBLINGS);
    histories.remove(target);
    histories.put(target, new History(attempts, turn + delay));
    if (histories.size() > MAX_REMEMBERED) {
      histories.remove(histories.keySet().iterator().next());
    }
    return turn;
  }

  void wasRight(Target target) {
    histories.remove(target);
  }
}
