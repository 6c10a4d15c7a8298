package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;

/**
 * One operand of an instruction.
 *
 * @param size in bytes
 * @param register its number; of memory, the base, or -1
 * @param index of memory, the index register, or -1
 * @param number an immediate, a branch target, or a displacement
 */
record Operand(Kind kind, int size, int register, int index, int scale, long number) {
  enum Kind {
    REGISTER,
    /** AH, CH, DH or BH. */
    HIGH_BYTE,
    VECTOR,
    MEMORY,
    NUMBER,
    /** Of a kind that the interpreter lacks. */
    OTHER
  }

  static final Operand NONE = of(Kind.OTHER, 0, 0);

  static Operand of(Instruction instruction, int position) {
    if (position >= instruction.getOpCount()) {
      return NONE;
    }
    int kind = instruction.getOpKind(position);
    if (kind == OpKind.REGISTER) {
      return ofRegister(instruction.getOpRegister(position));
    }
    if (kind == OpKind.MEMORY) {
      return ofMemory(instruction);
    }
    if (kind == OpKind.NEAR_BRANCH64) {
      return new Operand(Kind.NUMBER, 8, -1, -1, 0, instruction.getNearBranchTarget());
    }
    return kind >= OpKind.IMMEDIATE8 && kind <= OpKind.IMMEDIATE32TO64
        ? new Operand(Kind.NUMBER, 8, -1, -1, 0, instruction.getImmediate(position))
        : NONE;
  }

  private static Operand ofRegister(int register) {
    if (register >= Register.XMM0 && register <= Register.XMM15) {
      return of(Kind.VECTOR, 16, register - Register.XMM0);
    }
    if (register >= Register.AH && register <= Register.BH) {
      return of(Kind.HIGH_BYTE, 1, register - Register.AH);
    }
    return Register.isGPR(register)
        ? of(Kind.REGISTER, Register.getSize(register), numberOf(register))
        : NONE;
  }

  private static Operand ofMemory(Instruction instruction) {
    int base =
        instruction.isIPRelativeMemoryOperand() ? Register.NONE : instruction.getMemoryBase();
    int index = instruction.getMemoryIndex();
    if ((base != Register.NONE && !Register.isGPR64(base))
        || (index != Register.NONE && !Register.isGPR64(index))) {
      return NONE;
    }
    return new Operand(
        Kind.MEMORY,
        MemorySize.getSize(instruction.getMemorySize()),
        base == Register.NONE ? -1 : numberOf(base),
        index == Register.NONE ? -1 : numberOf(index),
        instruction.getMemoryIndexScale(),
        instruction.getMemoryDisplacement64()
            + (instruction.getSegmentPrefix() == Register.GS ? Ram.THREAD_DATA : 0));
  }

  private static int numberOf(int register) {
    return Register.getFullRegister(register) - Register.RAX;
  }

  private static Operand of(Kind kind, int size, int register) {
    return new Operand(kind, size, register, -1, 0, 0);
  }
}
