package dsotool.captures.view;

import dsotool.captures.traffic.Captured;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;

/** Lists messages in order, while other cores write the lines. Use it from one thread. */
public final class LineListing {
  private static final int BATCH_MESSAGES = 512;
  private static final int BATCH_BYTES = 1 << 16;
  private static final int MAX_BATCHES = 8;

  /** Some messages, and the lines that one thread makes of them. */
  private final class Batch implements Runnable {
    final List<Lines.Entry> entries = new ArrayList<>(BATCH_MESSAGES);
    final Lines lines = new Lines(lens, filter);
    int bytes;

    @Override
    public void run() {
      for (int i = 0; i < entries.size(); i++) {
        lines.add(entries.get(i));
      }
    }
  }

  private record Job(Batch batch, ForkJoinTask<?> task) {}

  private final Deque<Job> jobs = new ArrayDeque<>();
  private final Deque<Batch> spare = new ArrayDeque<>();
  private final DisplayOptions lens;
  private final Filter filter;
  private final Consumer<Utf8> out;
  private Batch filling;

  /** {@code out} is called on the caller's thread, with one whole line or more. */
  public LineListing(DisplayOptions lens, Filter filter, Consumer<Utf8> out) {
    this.lens = lens;
    this.filter = filter;
    this.out = out;
    filling = new Batch();
  }

  public void add(Captured message, long millis) {
    filling.entries.add(Lines.Entry.of(message, millis));
    filling.bytes += message.bits().byteCount();
    if (filling.entries.size() == BATCH_MESSAGES || filling.bytes >= BATCH_BYTES) {
      submit();
    }
  }

  /** Prints every message so far. */
  public void flush() {
    submit();
    while (!jobs.isEmpty()) {
      printOldest();
    }
  }

  private void submit() {
    ForkJoinTask<?> task = ForkJoinTask.adapt(filling);
    // When the others fall behind, this thread lends a hand instead of waiting.
    if (ForkJoinPool.commonPool().getQueuedSubmissionCount()
        > ForkJoinPool.getCommonPoolParallelism()) {
      task.invoke();
    } else {
      task.fork();
    }
    jobs.add(new Job(filling, task));
    while (!jobs.isEmpty() && (jobs.size() > MAX_BATCHES || jobs.element().task.isDone())) {
      printOldest();
    }
    filling = spare.isEmpty() ? new Batch() : spare.pop();
  }

  private void printOldest() {
    Job job = jobs.remove();
    job.task.join();
    Batch batch = job.batch;
    if (batch.lines.written().length() > 0) {
      out.accept(batch.lines.written());
    }
    batch.lines.discard();
    batch.entries.clear();
    batch.bytes = 0;
    spare.push(batch);
  }
}
