package dsotool.captures.report.sheet;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;

/**
 * One question that a report asks of one connection. It writes on tallies and findings that all
 * share.
 */
public interface Analysis {
  void see(Captured message, Part part, Place place);

  /** The connection is over, so what has not come by now never will. */
  default void conclude() {}
}
