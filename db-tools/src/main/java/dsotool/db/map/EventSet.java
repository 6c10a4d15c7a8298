package dsotool.db.map;

import dsotool.db.grammar.Tokens;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The events that bring some objects, and those that take them away. Names are in lower case. */
public record EventSet(Set<String> broughtBy, Set<String> removedBy) {
  /** Reads {@code EventFlags}: {@code name=True} and {@code name=False}, in any letter case. */
  public static EventSet parse(String flags) {
    Map<Boolean, Set<String>> names =
        Tokens.split(flags.toLowerCase(Locale.ROOT), ";,").stream()
            .collect(
                Collectors.partitioningBy(
                    flag -> Tokens.after(flag, '=').equals("false"),
                    Collectors.mapping(
                        flag -> Tokens.before(flag, '='), Collectors.toUnmodifiableSet())));
    return new EventSet(names.getOrDefault(false, Set.of()), names.getOrDefault(true, Set.of()));
  }

  /** A set that no event brings is there from the start. */
  public boolean isPresent(Set<String> running) {
    return Collections.disjoint(removedBy, running)
        && (broughtBy.isEmpty() || !Collections.disjoint(broughtBy, running));
  }
}
