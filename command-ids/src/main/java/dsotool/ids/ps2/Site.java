package dsotool.ids.ps2;

import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;

/** One place where a printable constant is completed or lies. It gathers its uses as they show. */
final class Site {
  private final long address;
  private final int value;
  private final Set<Use> uses = EnumSet.noneOf(Use.class);
  private final Set<Long> callees = new TreeSet<>();

  Site(long address, int value) {
    this.address = address;
    this.value = value;
  }

  long address() {
    return address;
  }

  int value() {
    return value;
  }

  Set<Use> uses() {
    return uses;
  }

  Set<Long> callees() {
    return callees;
  }

  /** A switch both compares an id and uses it as a bound; text and floats are stored as well. */
  boolean isNoise() {
    if (uses.contains(Use.DATABASE)) {
      return true;
    }
    if (uses.contains(Use.COMPARED) || uses.contains(Use.ARGUMENT)) {
      return false;
    }
    return uses.contains(Use.BOUND) ? uses.size() == 1 : uses.stream().anyMatch(Use::isNoise);
  }
}
