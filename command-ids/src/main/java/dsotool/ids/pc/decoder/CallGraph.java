package dsotool.ids.pc.decoder;

import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Knows which functions can reach a read. */
public final class CallGraph {
  /** Further down, some function of a real client calls any slot of some other object. */
  private static final int MAX_DEPTH = 4;

  private static final int MAX_FUNCTIONS = 300;

  private final Program program;
  private final Convention convention;
  private final Map<Long, FunctionBody> bodies = new HashMap<>();
  private final Map<Long, Boolean> readers = new HashMap<>();

  CallGraph(Program program, Convention convention) {
    this.program = program;
    this.convention = convention;
  }

  /** The calls in a function that can reach a read. */
  public List<Long> readingCallsIn(long function) {
    if (!canRead(function)) {
      return List.of();
    }
    FunctionBody body = bodyOf(function);
    List<Long> sites = new ArrayList<>(body.reads);
    sites.addAll(body.unknownCalls);
    body.calls.forEach(
        (site, target) -> {
          if (canRead(target)) {
            sites.add(site);
          }
        });
    return sites;
  }

  boolean canRead(long function) {
    Boolean known = readers.get(function);
    if (known == null) {
      known = search(function);
      readers.put(function, known);
    }
    return known;
  }

  /** For a function that a run has seen to read, perhaps by way of a pointer. */
  void markReader(long function) {
    readers.put(function, true);
  }

  private boolean search(long start) {
    Set<Long> seen = new HashSet<>(Set.of(start));
    List<Long> level = List.of(start);
    for (int depth = 0; depth < MAX_DEPTH; depth++) {
      List<Long> next = new ArrayList<>();
      for (long function : level) {
        FunctionBody body = bodyOf(function);
        if (!body.reads.isEmpty()) {
          return true;
        }
        body.calls.values().stream()
            .filter(target -> seen.size() < MAX_FUNCTIONS && seen.add(target))
            .forEach(next::add);
      }
      level = next;
    }
    return false;
  }

  private FunctionBody bodyOf(long function) {
    return bodies.computeIfAbsent(function, entry -> new FunctionBody(program, convention, entry));
  }
}
