package dsotool.ids.ps2;

import java.util.BitSet;

/**
 * Walks a region of code from end to end. A constant may be begun before a branch, or in its delay
 * slot, and be completed or used at the target, so each branch is also followed a short way.
 */
final class CodeWalk {
  private static final int DETOUR_WORDS = 16;
  private static final int NESTED_DETOURS = 2;

  // Real code seldom branches with part of an id in hand; a crafted file could at every word.
  private static final int MIN_DETOURS = 4_000;
  private static final int BYTES_PER_DETOUR = 64;

  private final Region code;
  private final DataFlow dataFlow;
  private final BitSet called = new BitSet();

  private int detoursLeft;

  CodeWalk(Region code, DataFlow dataFlow) {
    this.code = code;
    this.dataFlow = dataFlow;
    this.detoursLeft = MIN_DETOURS + code.bytes().limit() / BYTES_PER_DETOUR;
  }

  void run() {
    for (long address = code.firstWord(); code.holdsWord(address); address += 4) {
      Word word = Word.at(code, address);
      if (word.op() == Op.CALL && code.holdsWord(word.target())) {
        called.set(indexOf(word.target()));
      }
    }
    walk(code.firstWord(), code.end(), new Registers(), 0);
  }

  private void walk(long from, long to, Registers registers, int depth) {
    for (long address = from; address < to && code.holdsWord(address); address += 4) {
      Word word = Word.at(code, address);
      if (!word.op().hasDelaySlot()) {
        dataFlow.apply(word, registers);
        continue;
      }
      address += 4;
      if (!transfer(word, Word.at(code, address), registers, depth)) {
        if (depth > 0) {
          return;
        }
        registers.clear();
      }
    }
  }

  /** Applies a branch, jump or call with its delay slot. Tells whether the path goes on after. */
  private boolean transfer(Word word, Word slot, Registers registers, int depth) {
    if (word.op() == Op.BRANCH) {
      return branch(word, slot, registers, depth);
    }
    dataFlow.apply(slot, registers);
    switch (word.op()) {
      case CALL, CALL_REGISTER -> {
        pass(word, registers);
        registers.afterCall();
        return true;
      }
      case JUMP -> {
        if (startsFunction(word.target())) {
          pass(word, registers);
        } else {
          detour(word.target(), registers, depth);
        }
      }
      default -> {
        if (word.rs() == Registers.RETURN_ADDRESS && registers.unspent(Registers.RESULT) != null) {
          registers.use(Registers.RESULT, Use.RETURNED);
        }
      }
    }
    return false;
  }

  private boolean branch(Word word, Word slot, Registers registers, int depth) {
    // The comparison sees the registers as they were before the slot.
    if (word.branchesOnEquality() && word.rs() != 0 && word.rt() != 0) {
      registers.use(word.rs(), Use.COMPARED);
      registers.use(word.rt(), Use.COMPARED);
    }
    Registers taken = word.isLikely() ? registers.copy() : registers;
    dataFlow.apply(slot, taken);
    detour(word.target(), taken, depth);
    return !word.isAlwaysTaken();
  }

  private void detour(long target, Registers registers, int depth) {
    if (depth < NESTED_DETOURS && detoursLeft > 0 && registers.holdPartOfAnId()) {
      detoursLeft--;
      walk(target, target + 4L * DETOUR_WORDS, registers.copy(), depth + 1);
    }
  }

  private static void pass(Word call, Registers registers) {
    for (int register = Registers.FIRST_ARGUMENT; register <= Registers.LAST_ARGUMENT; register++) {
      Site site = registers.unspent(register);
      if (site != null) {
        site.uses().add(Use.ARGUMENT);
        if (call.op() != Op.CALL_REGISTER) {
          site.callees().add(call.target());
        }
      }
    }
  }

  /** A {@code j} is a tail call if it leaves the region, or if others call its target. */
  private boolean startsFunction(long address) {
    return !code.holdsWord(address) || called.get(indexOf(address));
  }

  private int indexOf(long address) {
    return (int) (address - code.start()) / 4;
  }
}
