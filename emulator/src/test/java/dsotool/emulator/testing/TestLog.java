package dsotool.emulator.testing;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** Listens to the server's log. */
public final class TestLog {
  private TestLog() {}

  /** The lines that were logged while an action ran. */
  public static String of(Runnable action) {
    Logger logger = (Logger) LoggerFactory.getLogger("dsotool");
    ListAppender<ILoggingEvent> lines = new ListAppender<>();
    lines.start();
    logger.addAppender(lines);
    try {
      action.run();
    } finally {
      logger.detachAppender(lines);
    }
    return lines.list.stream()
        .map(line -> line.getLevel() + " " + line.getFormattedMessage())
        .collect(Collectors.joining("\n"));
  }
}
