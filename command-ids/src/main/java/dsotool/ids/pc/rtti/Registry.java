package dsotool.ids.pc.rtti;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Registered classes.
 *
 * @param classes by the address of their Rtti object
 * @param unreadable calls to the constructor whose arguments are not all known
 */
public record Registry(Map<Long, Registration> classes, List<Unreadable> unreadable) {
  static final Registry EMPTY = new Registry(Map.of(), List.of());

  /** A call at {@code site} that registers the class {@code name}, or "?" if that is unknown. */
  public record Unreadable(long site, String name) {}

  /** How many classes derive from another one here. Only a real constructor builds a tree. */
  long links() {
    return classes.values().stream()
        .filter(type -> type.parent() != type.rtti() && classes.containsKey(type.parent()))
        .count();
  }

  /** Adds what another overload registers, provided that it is new and joins this tree. */
  Registry joinedBy(Registry other) {
    Set<String> names = new HashSet<>();
    Set<Long> tree = new HashSet<>(classes.keySet());
    for (Registration type : classes.values()) {
      names.add(type.name());
      tree.add(type.parent());
    }
    tree.remove(0L);
    List<Registration> added =
        other.classes.values().stream()
            .filter(type -> !classes.containsKey(type.rtti()) && !names.contains(type.name()))
            .toList();
    if (added.stream()
        .noneMatch(type -> tree.contains(type.parent()) || tree.contains(type.rtti()))) {
      return this;
    }
    Map<Long, Registration> all = new LinkedHashMap<>(classes);
    added.forEach(type -> all.put(type.rtti(), type));
    return new Registry(
        all, Stream.concat(unreadable.stream(), other.unreadable.stream()).toList());
  }
}
