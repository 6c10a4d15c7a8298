package dsotool.emulator.pc.world;

import dsotool.db.map.MapAccess;
import dsotool.emulator.pc.world.key.Key;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The maps that a character has entered, by all their names in lower case. Travel goes to these
 * alone.
 */
public record VisitedMaps(Set<String> names) {
  public static final Key<VisitedMaps> KEY = new Key<>("visited maps");

  /** A character from before targets had to be unlocked has this name, and keeps them all. */
  private static final String EVERY_TARGET = "*";

  public boolean has(String name) {
    return names.contains(name);
  }

  public boolean mayTravelTo(MapAccess target) {
    return has(EVERY_TARGET) || !Collections.disjoint(names, target.names());
  }

  VisitedMaps with(MapAccess entered) {
    return new VisitedMaps(
        Stream.concat(names.stream(), entered.names().stream())
            .collect(Collectors.toUnmodifiableSet()));
  }
}
