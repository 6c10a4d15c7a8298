package dsotool.ids.pc.x86;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.Register;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a factory function to learn the vtable of the object that it returns.
 *
 * <p>Base constructors, members and second bases all store vtables too, and the constructor need
 * not be the last call. So the object is followed as a value, and only what its first word holds at
 * the return counts.
 */
public final class CreatorTrace {
  private static final int MAX_DEPTH = 12;
  private static final int MAX_STEPS = 6_000;

  /** A way through the current function that has not been tried yet. */
  private record Path(long address, Machine machine) {}

  private final Program program;
  private final int pointerSize;
  private int steps;

  private CreatorTrace(Program program) {
    this.program = program;
    this.pointerSize = program.image().pointerSize();
  }

  public static OptionalLong vtableBuiltBy(Program program, long creator) {
    CreatorTrace trace = new CreatorTrace(program);
    Machine after = trace.enter(new Machine(program.image()), creator, 0, MAX_STEPS);
    return after == null ? OptionalLong.empty() : trace.firstWordOfResult(after).constant();
  }

  private Value firstWordOfResult(Machine machine) {
    return machine.load(machine.get(Register.RAX), pointerSize);
  }

  /** The state after the first path that returns before step {@code deadline}, if one does. */
  private @Nullable Machine enter(Machine caller, long function, int depth, int deadline) {
    Value returnAddress = Value.unknown();
    Machine entry = caller.copy();
    entry.push(returnAddress);
    Deque<Path> untried = new ArrayDeque<>();
    Set<Long> branchesSeen = new HashSet<>();
    untried.push(new Path(function, entry));

    while (!untried.isEmpty() && steps++ < deadline) {
      Path path = untried.pop();
      Machine machine = path.machine;
      Instruction instruction = program.at(path.address);
      long next = instruction.getNextIP();
      long target = instruction.getNearBranchTarget();
      switch (instruction.getFlowControl()) {
        case FlowControl.NEXT -> {
          program.execute(instruction, machine);
          untried.push(new Path(next, machine));
        }
        case FlowControl.UNCONDITIONAL_BRANCH -> untried.push(new Path(target, machine));
        case FlowControl.CONDITIONAL_BRANCH -> {
          // Meeting a branch again means a loop, whose way out is already waiting.
          if (branchesSeen.add(path.address)) {
            // "Not equal" goes first: the allocation worked, the assertion held.
            boolean taken = instruction.getMnemonic() == Mnemonic.JNE;
            untried.push(new Path(taken ? next : target, machine.copy()));
            untried.push(new Path(taken ? target : next, machine));
          }
        }
        case FlowControl.CALL ->
            untried.push(new Path(next, call(machine, target, depth, deadline)));
        case FlowControl.INDIRECT_CALL -> {
          machine.skipCall();
          untried.push(new Path(next, machine));
        }
        case FlowControl.INDIRECT_BRANCH -> {
          // A tail call, as a rule to an import.
          machine.skipCall();
          machine.restorePreservedFrom(caller);
          return machine;
        }
        case FlowControl.RETURN -> {
          if (!machine
              .pop(instruction.getStackPointerIncrement())
              .sharesSymbolWith(returnAddress)) {
            machine.restorePreservedFrom(caller);
          }
          return machine;
        }
        default -> {} // A trap, or no code: this path ends.
      }
    }
    return null;
  }

  private Machine call(Machine caller, long function, int depth, int deadline) {
    // A callee that runs away must leave its caller enough steps to finish.
    int calleeDeadline = steps + (deadline - steps) * 3 / 4;
    Machine after = depth < MAX_DEPTH ? enter(caller, function, depth + 1, calleeDeadline) : null;
    if (after == null) {
      // It may have been a constructor. A base's vtable must not pass for the final one.
      caller.store(caller.receiver(), pointerSize, Value.unknown());
      caller.skipCall();
      return caller;
    }
    if (after.get(Register.RAX).isConstant() && !firstWordOfResult(after).isConstant()) {
      // The path taken through an allocator may give null, or the same address every time.
      after.set(Register.RAX, Value.unknown());
    }
    return after;
  }
}
