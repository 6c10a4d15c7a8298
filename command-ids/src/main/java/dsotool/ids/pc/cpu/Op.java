package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import org.jspecify.annotations.Nullable;

/** An instruction, decoded once for all the runs that pass it. */
public final class Op {
  public final long address;
  public final long nextAddress;

  /** One of iced's {@link FlowControl}. */
  public final int flow;

  final int mnemonic;
  final int condition;
  final Operand first;
  final Operand second;
  final Operand third;
  final boolean isVector;

  /** Of a string instruction, the bytes of each step; else 0. */
  final int stringStep;

  final boolean repeats;
  final boolean repeatsWhileEqual;

  @Nullable Op next;
  @Nullable Op target;

  Op(long address, Instruction instruction) {
    this.address = address;
    nextAddress = address + instruction.getLength();
    flow = instruction.getFlowControl();
    mnemonic = instruction.getMnemonic();
    condition = instruction.getConditionCode();
    first = Operand.of(instruction, 0);
    second = Operand.of(instruction, 1);
    third = Operand.of(instruction, 2);
    stringStep =
        instruction.isStringInstruction() ? MemorySize.getSize(instruction.getMemorySize()) : 0;
    repeats = instruction.getRepPrefix() || instruction.getRepnePrefix();
    repeatsWhileEqual = instruction.getRepePrefix();
    isVector =
        first.kind() == Operand.Kind.VECTOR
            || second.kind() == Operand.Kind.VECTOR
            || (second.kind() == Operand.Kind.MEMORY && VectorOps.makesInteger(mnemonic));
  }

  /** Where a direct branch or call goes. */
  public long targetAddress() {
    return first.number();
  }
}
