package dsotool.instrument.record;

import dsotool.captures.Payload;

/** Is told what happens during a recording, on the thread that runs it. */
public interface RecordingListener {
  /** The hooks are in place and the client is running. */
  default void started(int pid) {}

  default void payload(Payload payload) {}

  /** Comes many times a second, whether or not anything has changed. */
  default void progress(Counts counts) {}

  /** A line that a spawned client printed. */
  default void clientOutput(String line) {}

  /** Whether to detach now. */
  default boolean wantsToStop() {
    return false;
  }
}
