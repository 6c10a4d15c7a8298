package dsotool.emulator.host;

import dsotool.emulator.store.StoreException;
import dsotool.protocol.text.Printable;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.Scheduler;
import java.util.EnumMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** One tier's log. It escapes every line, and no peer can flood it. Use it on the tier's loop. */
public final class TierLog {
  private static final Logger LOG = LoggerFactory.getLogger(TierLog.class);
  private static final int MAX_LINE = 500;

  private final String tier;
  private final Scheduler scheduler;

  // Apart, so that chatter cannot crowd out a warning.
  private final Map<Level, Rate> rates = new EnumMap<>(Level.class);
  private int leftOut;

  public TierLog(Tier tier, Scheduler scheduler) {
    this.tier = tier.id();
    this.scheduler = scheduler;
  }

  public void debug(String line) {
    write(Level.DEBUG, line);
  }

  public void info(String line) {
    write(Level.INFO, line);
  }

  public void warn(String line) {
    write(Level.WARN, line);
  }

  /** A failure of ours or of the store; its stack trace shows under {@code -v}. */
  public void fault(String doing, RuntimeException cause) {
    if (write(
        Level.ERROR,
        doing + ": " + (cause instanceof StoreException ? cause.getMessage() : cause))) {
      LOG.debug("its stack trace", cause);
    }
  }

  private boolean write(Level level, String line) {
    if (!LOG.isEnabledForLevel(level)) {
      return false;
    }
    if (!rates.computeIfAbsent(level, unused -> new Rate(5, 100)).take(scheduler.now())) {
      leftOut++;
      return false;
    }
    String text = line.length() > MAX_LINE ? line.substring(0, MAX_LINE) + "..." : line;
    LOG.atLevel(level)
        .log(
            "{}: {}{}",
            tier,
            Printable.escape(text),
            leftOut == 0 ? "" : " (" + leftOut + " lines before this were left out)");
    leftOut = 0;
    return true;
  }
}
