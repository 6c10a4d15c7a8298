package dsotool.db;

/** Hears how far a long task has come. */
@FunctionalInterface
public interface Progress {
  Progress SILENT = (task, done, total) -> {};

  /** The task is over when {@code done} reaches {@code total}. */
  void report(String task, long done, long total);
}
