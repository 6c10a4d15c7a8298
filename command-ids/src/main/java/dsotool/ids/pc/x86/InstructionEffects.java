package dsotool.ids.pc.x86;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.info.InstructionInfo;
import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import com.github.icedland.iced.x86.info.OpAccess;
import com.github.icedland.iced.x86.info.UsedRegister;

/**
 * Applies instructions to a machine. Only those that move and build constants are modelled;
 * whatever any other instruction writes becomes unknown.
 */
final class InstructionEffects {
  private final InstructionInfoFactory infoFactory = new InstructionInfoFactory();

  void apply(Instruction instruction, Machine machine) {
    switch (instruction.getMnemonic()) {
      case Mnemonic.NOP, Mnemonic.CMP, Mnemonic.TEST -> {}
      case Mnemonic.MOV,
          Mnemonic.MOVZX,
          Mnemonic.MOVAPS,
          Mnemonic.MOVUPS,
          Mnemonic.MOVDQA,
          Mnemonic.MOVDQU,
          Mnemonic.MOVQ ->
          write(instruction, machine, read(instruction, 1, machine));
      case Mnemonic.MOVSX, Mnemonic.MOVSXD ->
          write(instruction, machine, signExtended(instruction, machine));
      case Mnemonic.LEA -> write(instruction, machine, address(instruction, machine));
      case Mnemonic.PUSH -> machine.push(read(instruction, 0, machine));
      case Mnemonic.POP -> write(instruction, machine, machine.pop());
      case Mnemonic.INC -> write(instruction, machine, read(instruction, 0, machine).plus(1));
      case Mnemonic.DEC -> write(instruction, machine, read(instruction, 0, machine).plus(-1));
      case Mnemonic.ADD,
          Mnemonic.SUB,
          Mnemonic.AND,
          Mnemonic.OR,
          Mnemonic.XOR,
          Mnemonic.XORPS,
          Mnemonic.PXOR,
          Mnemonic.SHL ->
          write(instruction, machine, combined(instruction, machine));
      case Mnemonic.LEAVE -> {
        machine.set(Register.RSP, machine.get(Register.RBP));
        machine.set(Register.RBP, machine.pop());
      }
      default -> forgetWhatItWrites(instruction, machine);
    }
  }

  private static Value combined(Instruction instruction, Machine machine) {
    int mnemonic = instruction.getMnemonic();
    Value left = read(instruction, 0, machine);
    Value right = read(instruction, 1, machine);
    boolean known = left.isConstant() && right.isConstant();
    boolean withItself =
        instruction.getOp0Kind() == OpKind.REGISTER
            && instruction.getOp1Kind() == OpKind.REGISTER
            && instruction.getOp0Register() == instruction.getOp1Register();
    long a = left.offset();
    long b = right.offset();
    return switch (mnemonic) {
      case Mnemonic.ADD -> left.plus(right);
      case Mnemonic.SUB -> right.isConstant() ? left.plus(-b) : valueIf(withItself, 0);
      case Mnemonic.AND -> valueIf(known || (right.isConstant() && b == 0), a & b);
      case Mnemonic.OR -> valueIf(known || (right.isConstant() && b == -1), a | b);
      case Mnemonic.SHL -> valueIf(known && b >= 0 && b < Integer.SIZE, a << b);
      default -> withItself ? Value.ZERO : valueIf(known, a ^ b);
    };
  }

  private static Value valueIf(boolean known, long constant) {
    return known ? Value.of(constant) : Value.unknown();
  }

  private static Value signExtended(Instruction instruction, Machine machine) {
    Value source = read(instruction, 1, machine);
    int size =
        instruction.getOp1Kind() == OpKind.REGISTER
            ? Register.getSize(instruction.getOp1Register())
            : memorySize(instruction);
    int spare = Long.SIZE - 8 * size;
    return valueIf(source.isConstant(), (source.offset() << spare) >> spare);
  }

  private void forgetWhatItWrites(Instruction instruction, Machine machine) {
    InstructionInfo info = infoFactory.getInfo(instruction);
    for (int operand = 0; operand < instruction.getOpCount(); operand++) {
      if (instruction.getOpKind(operand) == OpKind.MEMORY && writes(info.getOpAccess(operand))) {
        machine.store(address(instruction, machine), memorySize(instruction), Value.unknown());
      }
    }
    for (UsedRegister used : info.getUsedRegisters()) {
      if (writes(used.getAccess())) {
        machine.set(used.getRegister(), Value.unknown());
      }
    }
  }

  private static boolean writes(int access) {
    return access == OpAccess.WRITE
        || access == OpAccess.COND_WRITE
        || access == OpAccess.READ_WRITE
        || access == OpAccess.READ_COND_WRITE;
  }

  private static Value read(Instruction instruction, int operand, Machine machine) {
    int kind = instruction.getOpKind(operand);
    if (kind == OpKind.REGISTER) {
      return machine.get(instruction.getOpRegister(operand));
    }
    if (kind == OpKind.MEMORY) {
      return machine.load(address(instruction, machine), memorySize(instruction));
    }
    return Value.of(instruction.getImmediate(operand));
  }

  private static void write(Instruction instruction, Machine machine, Value value) {
    if (instruction.getOp0Kind() == OpKind.REGISTER) {
      machine.set(instruction.getOp0Register(), value);
    } else {
      machine.store(address(instruction, machine), memorySize(instruction), value);
    }
  }

  private static Value address(Instruction instruction, Machine machine) {
    int segment = instruction.getSegmentPrefix();
    if (segment == Register.FS || segment == Register.GS) {
      return Value.unknown();
    }
    Value address = Value.of(instruction.getMemoryDisplacement64());
    if (instruction.getMemoryBase() != Register.NONE && !instruction.isIPRelativeMemoryOperand()) {
      address = address.plus(machine.get(instruction.getMemoryBase()));
    }
    if (instruction.getMemoryIndex() != Register.NONE) {
      Value index = machine.get(instruction.getMemoryIndex());
      int scale = instruction.getMemoryIndexScale();
      address =
          address.plus(scale == 1 ? index : valueIf(index.isConstant(), index.offset() * scale));
    }
    return address.truncated(machine.pointerSize(), machine.pointerSize());
  }

  private static int memorySize(Instruction instruction) {
    return MemorySize.getSize(instruction.getMemorySize());
  }
}
