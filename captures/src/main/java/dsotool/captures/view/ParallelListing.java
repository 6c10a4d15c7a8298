package dsotool.captures.view;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;

/** Lists messages in order, while other cores read and format them. Use it from one thread. */
public final class ParallelListing {
  private static final int BATCH_MESSAGES = 512;
  private static final int BATCH_BYTES = 1 << 14;
  private static final int MAX_BATCHES = 8;

  private record Timed(Captured message, long millis) {}

  private final Deque<ForkJoinTask<String>> batches = new ArrayDeque<>();
  private final MessageFormat format;
  private final Filter filter;
  private final Consumer<String> out;
  private List<Timed> filling = new ArrayList<>();
  private int bytes;

  /** {@code out} is called on the caller's thread, with one whole line or more. */
  public ParallelListing(MessageFormat format, Filter filter, Consumer<String> out) {
    this.format = format;
    this.filter = filter;
    this.out = out;
  }

  public void add(Captured message, long millis) {
    filling.add(new Timed(message, millis));
    bytes += message.bits().byteCount();
    if (filling.size() == BATCH_MESSAGES || bytes >= BATCH_BYTES) {
      submit();
    }
  }

  /** Prints every message so far. */
  public void flush() {
    submit();
    while (!batches.isEmpty()) {
      printOldest();
    }
  }

  private void submit() {
    List<Timed> batch = filling;
    filling = new ArrayList<>();
    bytes = 0;
    ForkJoinTask<String> task = ForkJoinTask.adapt(() -> textOf(batch));
    // When the others fall behind, this thread lends a hand instead of waiting.
    if (ForkJoinPool.commonPool().getQueuedSubmissionCount()
        > ForkJoinPool.getCommonPoolParallelism()) {
      task.quietlyInvoke();
      batches.add(task);
    } else {
      batches.add(task.fork());
    }
    while (!batches.isEmpty() && (batches.size() > MAX_BATCHES || batches.element().isDone())) {
      printOldest();
    }
  }

  private String textOf(List<Timed> batch) {
    StringBuilder text = new StringBuilder(8 * BATCH_BYTES);
    for (Timed each : batch) {
      for (Part part : each.message.read().parts()) {
        if (filter.admits(part)) {
          format.append(text, each.message, each.millis, part);
        }
      }
    }
    return text.toString();
  }

  private void printOldest() {
    String text = batches.remove().join();
    if (!text.isEmpty()) {
      out.accept(text);
    }
  }
}
