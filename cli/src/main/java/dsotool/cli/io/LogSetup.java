package dsotool.cli.io;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * The one log. Its lines wait in a queue, and are dropped when that is full, so that a terminal
 * which nobody reads cannot stop a tier.
 */
public final class LogSetup extends ContextAwareBase implements Configurator {
  /** The system property that holds the level. Set it before anything logs. */
  public static final String LEVEL = "dsotool.log";

  private static final int QUEUED_LINES = 4096;

  private static volatile @Nullable AsyncAppender started;

  /** Gives the queued lines a second to get out. */
  public static void drain() {
    Optional.ofNullable(started).ifPresent(AsyncAppender::stop);
  }

  @Override
  public ExecutionStatus configure(LoggerContext loggers) {
    PatternLayoutEncoder encoder = new PatternLayoutEncoder();
    encoder.setContext(loggers);
    encoder.setCharset(ConsoleCharset.STDERR);
    encoder.setPattern("%d{yyyy-MM-dd HH:mm:ss} %level %msg%n");
    encoder.start();

    ConsoleAppender<ILoggingEvent> stderr = new ConsoleAppender<>();
    stderr.setContext(loggers);
    stderr.setTarget("System.err");
    stderr.setEncoder(encoder);
    stderr.start();

    AsyncAppender queue = new AsyncAppender();
    queue.setContext(loggers);
    queue.setQueueSize(QUEUED_LINES);
    queue.setNeverBlock(true);
    queue.addAppender(stderr);
    queue.start();
    remember(queue);

    loggers.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
    loggers.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(queue);
    loggers.getLogger("dsotool").setLevel(Level.toLevel(System.getProperty(LEVEL), Level.INFO));
    // The driver logs a page of stack traces for each failure that it then throws.
    loggers.getLogger("org.sqlite").setLevel(Level.OFF);
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  private static void remember(AsyncAppender queue) {
    started = queue;
  }
}
