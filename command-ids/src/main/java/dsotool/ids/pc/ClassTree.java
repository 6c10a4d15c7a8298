package dsotool.ids.pc;

import dsotool.ids.pc.rtti.Registration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who derives from whom. A parent whose registration was not found gets a stand-in. */
final class ClassTree {
  private static final int MAX_DEPTH = 64;

  private final Map<Long, Registration> classes;
  private final Map<Long, List<Registration>> descendants = new HashMap<>();

  ClassTree(Map<Long, Registration> registered) {
    classes = new LinkedHashMap<>(registered);
    for (Registration type : registered.values()) {
      if (type.parent() != 0) {
        classes.computeIfAbsent(type.parent(), ClassTree::standIn);
      }
    }
    for (Registration type : classes.values()) {
      for (Registration ancestor : ancestors(type)) {
        descendants.computeIfAbsent(ancestor.rtti(), key -> new ArrayList<>()).add(type);
      }
    }
  }

  private static Registration standIn(long rtti) {
    return new Registration(rtti, "(class at 0x" + Long.toHexString(rtti) + ")", 0, 0, 0, 0);
  }

  Collection<Registration> all() {
    return classes.values();
  }

  Set<Long> addresses() {
    return classes.keySet();
  }

  String nameOf(long rtti) {
    Registration type = classes.get(rtti);
    return type == null ? "" : type.name();
  }

  /** Nearest first. A chain that loops is cut where it would repeat. */
  List<Registration> ancestors(Registration type) {
    List<Registration> chain = new ArrayList<>();
    Registration next = classes.get(type.parent());
    while (next != null && chain.size() < MAX_DEPTH && !isAmong(next, type, chain)) {
      chain.add(next);
      next = classes.get(next.parent());
    }
    return chain;
  }

  private static boolean isAmong(Registration type, Registration first, List<Registration> rest) {
    boolean found = type.rtti() == first.rtti();
    for (Registration other : rest) {
      found |= type.rtti() == other.rtti();
    }
    return found;
  }

  List<Registration> descendants(Registration type) {
    return descendants.getOrDefault(type.rtti(), List.of());
  }

  boolean hasSubclasses(Registration type) {
    return descendants.containsKey(type.rtti());
  }
}
