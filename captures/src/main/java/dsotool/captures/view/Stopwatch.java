package dsotool.captures.view;

import dsotool.captures.traffic.Captured;

/** Times as seconds since the first connection began. */
public final class Stopwatch {
  private long originMicros;

  /** Does nothing once it runs. */
  public void start(Captured message) {
    if (originMicros == 0) {
      originMicros = message.conversation().firstMicros();
    }
  }

  /** -1 if the capture has no times. */
  public long millisOf(Captured message) {
    start(message);
    return millisAt(message.timeMicros());
  }

  /** -1 if there is no such time, or no message has been seen. */
  public long millisAt(long micros) {
    return micros == 0 || originMicros == 0 ? -1 : Math.max(0, micros - originMicros) / 1000;
  }

  public static String seconds(long millis) {
    return millis < 0
        ? "-"
        : millis / 1000 + "." + String.valueOf(1000 + millis % 1000).substring(1);
  }
}
