package dsotool.ids.pc.x86;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Register;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Evaluates short functions that take no decision, so that what they return is certain. */
public final class Getters {
  private static final int MAX_STEPS = 48;

  private Getters() {}

  /** The pointer that a function always returns. */
  public static OptionalLong pointerFrom(Program program, long function) {
    Machine after = call(program, new Machine(program.image()), function);
    return after == null ? OptionalLong.empty() : after.get(Register.RAX).constant();
  }

  /** The {@code int} or {@code short} that a function always returns, read as unsigned. */
  public static OptionalLong numberFrom(Program program, long function) {
    Machine after = call(program, new Machine(program.image()), function);
    if (after == null) {
      return OptionalLong.empty();
    }
    Value whole = after.get(Register.EAX);
    return (whole.isConstant() ? whole : after.get(Register.AX)).constant();
  }

  /** The state after a call; null if the function branches or runs long. */
  static @Nullable Machine call(Program program, Machine caller, long function) {
    Machine machine = caller.copy();
    Value returnAddress = Value.unknown();
    machine.push(returnAddress);
    long address = function;
    for (int step = 0; step < MAX_STEPS; step++) {
      Instruction instruction = program.at(address);
      address = instruction.getNextIP();
      switch (instruction.getFlowControl()) {
        case FlowControl.NEXT -> program.execute(instruction, machine);
        case FlowControl.UNCONDITIONAL_BRANCH -> address = instruction.getNearBranchTarget();
        case FlowControl.CALL -> {
          machine.push(Value.of(address));
          address = instruction.getNearBranchTarget();
        }
        case FlowControl.RETURN -> {
          Value target = machine.pop(instruction.getStackPointerIncrement());
          if (!target.isConstant()) {
            return target.sharesSymbolWith(returnAddress) ? machine : null;
          }
          address = target.offset();
        }
        default -> {
          return null;
        }
      }
    }
    return null;
  }
}
