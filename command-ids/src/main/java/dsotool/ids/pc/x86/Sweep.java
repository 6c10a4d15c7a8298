package dsotool.ids.pc.x86;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Register;
import org.jspecify.annotations.Nullable;

/**
 * Reads straight through code from any byte. A start inside an instruction does little harm, since
 * x86 decoding falls into step after a few instructions.
 */
final class Sweep {
  private static final int BYTES_TO_FALL_INTO_STEP = 24;

  private final Program program;
  private final long start;
  private long position;
  private Machine machine;
  private boolean sawFunctionStart;

  Sweep(Program program, long start) {
    this.program = program;
    this.start = start;
    this.position = start;
    this.machine = new Machine(program.image());
  }

  long position() {
    return position;
  }

  /** Whether a sweep from this earlier address could know more than this one does. */
  boolean mayGainFrom(long earlierStart) {
    return !sawFunctionStart && earlierStart < start;
  }

  /** Goes on to a call or a tail call; null if no instruction starts there. */
  @Nullable Arguments runTo(long site) {
    while (position < site) {
      step(site);
    }
    if (position > site) {
      return null;
    }
    Machine atCall = machine.copy();
    if (program.at(site).isJmpNear()) {
      // The stack arguments of a tail call lie above a return address.
      atCall.pop();
    }
    return new Arguments(atCall);
  }

  private void step(long site) {
    Instruction instruction = program.at(position);
    position += instruction.isInvalid() ? 1 : instruction.getLength();
    long target = instruction.getNearBranchTarget();
    switch (instruction.getFlowControl()) {
      case FlowControl.NEXT -> program.execute(instruction, machine);
      case FlowControl.CONDITIONAL_BRANCH -> {}
      case FlowControl.CALL, FlowControl.INDIRECT_CALL -> call(target);
      case FlowControl.UNCONDITIONAL_BRANCH -> {
        if (target >= position && target <= site) {
          position = target;
        } else {
          endFunction();
        }
      }
      default -> endFunction();
    }
  }

  private void call(long target) {
    // Unoptimised code builds a FourCC argument by calling its constructor on the stack.
    Value receiver = machine.receiver();
    boolean onStack =
        !receiver.isConstant()
            && (receiver.sharesSymbolWith(machine.get(Register.RSP))
                || receiver.sharesSymbolWith(machine.get(Register.RBP)));
    Machine after = onStack ? Getters.call(program, machine, target) : null;
    if (after != null) {
      machine = after;
      return;
    }
    if (onStack) {
      machine.store(receiver, machine.pointerSize(), Value.unknown());
    }
    machine.skipCall();
    machine.spendStackArguments();
  }

  private void endFunction() {
    machine = new Machine(program.image());
    sawFunctionStart = position - start > BYTES_TO_FALL_INTO_STEP;
  }
}
