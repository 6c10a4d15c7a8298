package dsotool.captures.view;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;

/** Turns messages into text. Several threads call it at once. */
@FunctionalInterface
public interface MessageFormat {
  /** Appends whole lines about one part. {@code millis} is negative if the capture has no times. */
  void append(StringBuilder out, Captured message, long millis, Part part);
}
