package dsotool.captures.report.trace;

import dsotool.captures.CommandTrace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The server's commands that no trace has claimed yet. A trace is matched by its id and its turn.
 */
final class UnreadCommands {
  private static final int MAX_COMMANDS = 4096;
  private static final long MAX_BITS = 128L << 20;

  /**
   * The command that a trace is of.
   *
   * @param sure false if it might be another with the same id
   */
  record Claim(SentCommand command, boolean sure) {}

  private final Deque<SentCommand> waiting = new ArrayDeque<>();
  private long bits;

  /** Whether the client may be reading a part of a batch that our layouts could not take apart. */
  private boolean inUndecodedBits;

  void add(SentCommand command) {
    waiting.add(command);
    bits += weightOf(command);
    while (waiting.size() > MAX_COMMANDS || bits > MAX_BITS) {
      bits -= weightOf(waiting.remove());
    }
  }

  /** The client reads a connection's commands in order, so those before the match are dropped. */
  @Nullable Claim claim(CommandTrace trace) {
    List<SentCommand> candidates =
        waiting.stream().filter(each -> each.id() == trace.id()).limit(2).toList();
    if (candidates.isEmpty()) {
      return null;
    }
    SentCommand first = candidates.get(0);
    if (inUndecodedBits && trace.accepted() && first.complete() && !first.isAsLongAs(trace)) {
      return null;
    }
    Claim claim = new Claim(first, candidates.size() == 1 && !inUndecodedBits);
    inUndecodedBits = !first.complete();
    drop(first, false);
    return claim;
  }

  /** A refusal loses the rest of its batch. */
  void refused(SentCommand command) {
    inUndecodedBits = false;
    drop(command, true);
  }

  private void drop(SentCommand last, boolean withItsBatch) {
    waiting.removeIf(
        each -> {
          boolean passed =
              each.message().conversation().equals(last.message().conversation())
                  && (each.place().message() <= last.place().message()
                      || (withItsBatch && each.message().equals(last.message())));
          bits -= passed ? weightOf(each) : 0;
          return passed;
        });
  }

  private static int weightOf(SentCommand command) {
    return command.end() - command.bodyStart();
  }
}
