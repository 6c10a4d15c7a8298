package dsotool.db.map;

import java.util.Set;

/**
 * An event of a map's own, which signals start and end. Names are in lower case.
 *
 * @param maps empty for any
 * @param seconds how long it runs; 0 for until it is ended
 */
public record MapEvent(
    String id,
    Set<String> maps,
    Set<String> startedBy,
    Set<String> endedBy,
    double delaySeconds,
    double seconds) {}
