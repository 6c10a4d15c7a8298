package dsotool.ids.pc.infer;

import dsotool.ids.pc.cpu.Decisions;
import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Tries values for one read, and follows the comparisons that they reach to further values. */
final class Probe {
  /** Two values that no range check accepts, with every bit set in one of them. */
  private static final long[] NOISE = {0x5A5A_5A5A_5A5A_5A5AL, 0xA5A5_A5A5_A5A5_A5A5L};

  private static final int MAX_VALUES = 96;
  private static final int MAX_SWITCH = 48;
  private static final int DECISIONS_AFTER_READ = 24;

  private final Run base;
  private final int index;
  private final Function<long[], Run> runner;
  private final long mask;
  private final Map<Long, Run> runs = new LinkedHashMap<>();
  private final Set<Long> hints = new LinkedHashSet<>();

  Probe(Run base, int index, Function<long[], Run> runner) {
    this.base = base;
    this.index = index;
    this.runner = runner;
    mask = Read.maskOf(base.read(index).width());
    runs.put(base.read(index).value(), base);
  }

  /** Every value that has been tried, the base's first. */
  Map<Long, Run> runs() {
    return runs;
  }

  List<Long> noise() {
    return List.of(NOISE[0] & mask, NOISE[1] & mask);
  }

  long mask() {
    return mask;
  }

  Run with(long wanted) {
    long value = wanted & mask;
    Run run = runs.get(value);
    if (run == null) {
      run = runner.apply(base.valuesWith(index, value));
      runs.put(value, run);
      collectHints(value, run);
    }
    return run;
  }

  /** Tries what may matter. Returns false if the decoder never looks at the value. */
  boolean explore() {
    return explore(run -> false);
  }

  /** The same, but it stops at a run that passes the test. */
  boolean explore(Predicate<Run> isEnough) {
    if (isEnough.test(with(3))) {
      return true;
    }
    noise().forEach(this::with);
    long path = base.decisions().path();
    if (hints.isEmpty()
        && runs.values().stream()
            .allMatch(
                run ->
                    run.size() == base.size()
                        && run.decisions().path() == path
                        && Shapes.sameFrom(index, run, base))) {
      return false;
    }
    if (LongStream.of(0, 1, 2, -1, Float.floatToIntBits(1))
        .mapToObj(this::with)
        .noneMatch(isEnough)) {
      followHints(mask, isEnough);
    }
    return true;
  }

  /** Tries the values up to this one that the code compares with. */
  void followHints(long most, Predicate<Run> isEnough) {
    while (runs.size() < MAX_VALUES) {
      // Small values first, since a large one may be a count.
      Optional<Long> next =
          hints.stream()
              .filter(value -> !runs.containsKey(value) && Long.compareUnsigned(value, most) <= 0)
              .min(Long::compareUnsigned);
      if (next.isEmpty() || isEnough.test(with(next.get()))) {
        return;
      }
    }
  }

  /** Up to where the two runs part, a comparison whose operands differ has the value in it. */
  private void collectHints(long value, Run run) {
    Decisions old = base.decisions();
    Decisions now = run.decisions();
    int first = base.read(index).decisions();
    for (int i = first;
        i < Math.min(old.size(), now.size()) && old.address(i) == now.address(i);
        i++) {
      boolean leftDiffers = old.left(i) != now.left(i);
      if (leftDiffers != (old.right(i) != now.right(i))) {
        long operand = leftDiffers ? now.left(i) : now.right(i);
        long constant = leftDiffers ? now.right(i) : now.left(i);
        long oldOperand = leftDiffers ? old.left(i) : old.right(i);
        hint(constant);
        // Compilers subtract a constant first, to test a range or index a table.
        if (((operand - oldOperand - value + base.read(index).value()) & mask & 0xFF) == 0) {
          hint(value - operand + constant);
          LongStream.rangeClosed(0, constant <= MAX_SWITCH ? constant : 0)
              .forEach(step -> hint(value - operand + step));
        } else {
          hints.add(value);
        }
      }
    }
    for (int i = first; i < Math.min(now.size(), first + DECISIONS_AFTER_READ); i++) {
      if (value > 3
          && (now.left(i) & mask) == value
          && (i >= old.size() || old.address(i) != now.address(i))) {
        hint(now.right(i));
      }
    }
  }

  private void hint(long value) {
    for (long near = value - 1; near != value + 2; near++) {
      hints.add(near & mask);
    }
  }
}
