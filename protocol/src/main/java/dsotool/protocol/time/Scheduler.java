package dsotool.protocol.time;

import java.time.Duration;

/**
 * The time and the deadlines of everything that runs on one thread. It reads no clock. Its driver
 * calls {@link #advanceTo} before handing in any input, then {@link #runDue}, and comes back by the
 * deadline that this returns. Times are nanoseconds from any origin, never negative.
 */
public final class Scheduler {
  public static final long NEVER = Long.MAX_VALUE;

  private final AlarmHeap pending = new AlarmHeap();
  private long now;

  public long now() {
    return now;
  }

  public long nowMillis() {
    return now / 1_000_000;
  }

  public void advanceTo(long time) {
    now = Math.max(now, time);
  }

  /** An alarm that is not yet set. */
  public Alarm alarm(Runnable action) {
    return new Alarm(action);
  }

  public Alarm after(Duration delay, Runnable action) {
    Alarm alarm = new Alarm(action);
    alarm.setAfter(delay);
    return alarm;
  }

  /** Rings every alarm that is due, those set meanwhile included; returns the next deadline. */
  public long runDue() {
    while (nextDeadline() <= now) {
      Alarm due = (Alarm) pending.first();
      due.cancel();
      due.action.run();
    }
    return nextDeadline();
  }

  public long nextDeadline() {
    return pending.isEmpty() ? NEVER : pending.first().deadline;
  }

  /** One action with at most one deadline. It rings once each time that it is set. */
  public final class Alarm extends AlarmHeap.Entry {
    private final Runnable action;

    private Alarm(Runnable action) {
      this.action = action;
    }

    public void setAt(long time) {
      pending.set(this, time);
    }

    public void setAfter(Duration delay) {
      setAt(now + delay.toNanos());
    }

    /** Brings the deadline forward to {@code time}, unless it is earlier already. */
    public void setNoLaterThan(long time) {
      if (time < deadline) {
        setAt(time);
      }
    }

    public void cancel() {
      setAt(NEVER);
    }
  }
}
