package dsotool.ids.pc.compare;

import java.util.List;

/**
 * What was found of one command.
 *
 * @param name without {@code Command}
 * @param notes how it differs from the build that the client is closest to, or why it is unresolved
 * @param layout its lines in the notation; empty if it is unresolved
 * @param replacesBuiltIn whether serving that build needs this layout in place of its own
 */
public record Verdict(
    String name,
    int id,
    Status status,
    boolean isKnown,
    List<String> notes,
    String layout,
    boolean replacesBuiltIn) {
  public enum Status {
    /** As in some built-in build. */
    SAME,
    /** A known layout with a few changes. */
    CHANGED,
    /** Recovered, but too unlike the known layout to keep its names. */
    UNMATCHED,
    /** Recovered, and there is no known layout. */
    NEW,
    UNRESOLVED
  }
}
