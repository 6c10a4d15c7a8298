package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.ConditionCode;
import com.github.icedland.iced.x86.Mnemonic;

/** The instructions on general registers. */
final class IntegerOps {
  private IntegerOps() {}

  static void execute(Cpu cpu, Op op) {
    Operand to = op.first;
    int size = to.size();
    switch (op.mnemonic) {
      case Mnemonic.MOV, Mnemonic.MOVZX, Mnemonic.MOVNTI -> cpu.write(to, cpu.read(op.second));
      case Mnemonic.MOVSX, Mnemonic.MOVSXD ->
          cpu.write(to, Cpu.signed(cpu.read(op.second), op.second.size()));
      case Mnemonic.LEA -> cpu.write(to, cpu.addressOf(op.second));
      case Mnemonic.PUSH -> cpu.push(cpu.read(to));
      case Mnemonic.POP -> cpu.write(to, cpu.pop());
      case Mnemonic.CMP -> cpu.flags.subtract(cpu.read(to), cpu.read(op.second), 0, size);
      case Mnemonic.TEST -> cpu.flags.logic(cpu.read(to) & cpu.read(op.second), size);
      case Mnemonic.ADD -> cpu.write(to, cpu.flags.add(cpu.read(to), cpu.read(op.second), 0, size));
      case Mnemonic.SUB ->
          cpu.write(to, cpu.flags.subtract(cpu.read(to), cpu.read(op.second), 0, size));
      case Mnemonic.AND -> cpu.write(to, cpu.flags.logic(cpu.read(to) & cpu.read(op.second), size));
      case Mnemonic.OR -> cpu.write(to, cpu.flags.logic(cpu.read(to) | cpu.read(op.second), size));
      case Mnemonic.XOR -> cpu.write(to, cpu.flags.logic(cpu.read(to) ^ cpu.read(op.second), size));
      case Mnemonic.INC, Mnemonic.DEC -> {
        boolean carry = cpu.flags.carry;
        cpu.write(to, cpu.flags.add(cpu.read(to), op.mnemonic == Mnemonic.INC ? 1 : -1, 0, size));
        cpu.flags.carry = carry;
      }
      case Mnemonic.NOP,
          Mnemonic.PAUSE,
          Mnemonic.ENDBR64,
          Mnemonic.MFENCE,
          Mnemonic.LFENCE,
          Mnemonic.SFENCE,
          Mnemonic.PREFETCHW,
          Mnemonic.PREFETCHT0,
          Mnemonic.PREFETCHNTA,
          Mnemonic.CLD -> {}
      default -> executeRarer(cpu, op, to, size);
    }
  }

  private static void executeRarer(Cpu cpu, Op op, Operand to, int size) {
    Flags flags = cpu.flags;
    switch (op.mnemonic) {
      case Mnemonic.ADC ->
          cpu.write(
              to,
              flags.add(
                  cpu.read(to), cpu.read(op.second), cpu.decide(op, flags.carry) ? 1 : 0, size));
      case Mnemonic.SBB ->
          cpu.write(
              to,
              flags.subtract(
                  cpu.read(to), cpu.read(op.second), cpu.decide(op, flags.carry) ? 1 : 0, size));
      case Mnemonic.NEG -> cpu.write(to, flags.subtract(0, cpu.read(to), 0, size));
      case Mnemonic.NOT -> cpu.write(to, ~cpu.read(to));
      case Mnemonic.SHL, Mnemonic.SAL, Mnemonic.SHR, Mnemonic.SAR, Mnemonic.ROL, Mnemonic.ROR ->
          shift(cpu, op, to, size);
      case Mnemonic.MUL, Mnemonic.IMUL -> multiply(cpu, op, size);
      case Mnemonic.DIV, Mnemonic.IDIV -> divide(cpu, op, size);
      case Mnemonic.BT, Mnemonic.BTS, Mnemonic.BTR, Mnemonic.BTC -> testBit(cpu, op, to, size);
      case Mnemonic.CBW -> cpu.write(Cpu.RAX, 2, (byte) cpu.get(Cpu.RAX));
      case Mnemonic.CWDE -> cpu.write(Cpu.RAX, 4, (short) cpu.get(Cpu.RAX));
      case Mnemonic.CDQE -> cpu.set(Cpu.RAX, Cpu.signed(cpu.get(Cpu.RAX), 4));
      case Mnemonic.CDQ -> cpu.write(Cpu.RDX, 4, Cpu.signed(cpu.get(Cpu.RAX), 4) >> 63);
      case Mnemonic.CQO -> cpu.set(Cpu.RDX, cpu.get(Cpu.RAX) >> 63);
      case Mnemonic.BSWAP ->
          cpu.write(to, Long.reverseBytes(cpu.read(to)) >>> (Long.SIZE - 8 * size));
      case Mnemonic.POPCNT -> cpu.write(to, flags.logic(Long.bitCount(cpu.read(op.second)), size));
      // Compilers write TZCNT where BSF would do.
      case Mnemonic.BSF, Mnemonic.TZCNT, Mnemonic.BSR -> {
        long value = flags.logic(cpu.read(op.second), size);
        if (value != 0) {
          cpu.write(
              to,
              op.mnemonic == Mnemonic.BSR
                  ? 63 - Long.numberOfLeadingZeros(value)
                  : Long.numberOfTrailingZeros(value));
        }
      }
      case Mnemonic.XCHG, Mnemonic.XADD -> {
        long old = cpu.read(to);
        cpu.write(
            to,
            op.mnemonic == Mnemonic.XCHG
                ? cpu.read(op.second)
                : flags.add(old, cpu.read(op.second), 0, size));
        cpu.write(op.second, old);
      }
      case Mnemonic.CMPXCHG -> {
        long old = cpu.read(to);
        if (flags.subtract(cpu.get(Cpu.RAX), old, 0, size) == 0) {
          cpu.write(to, cpu.read(op.second));
        } else {
          cpu.write(Cpu.RAX, size, old);
        }
      }
      case Mnemonic.LEAVE -> {
        cpu.set(Cpu.RSP, cpu.get(Cpu.RBP));
        cpu.set(Cpu.RBP, cpu.pop());
      }
      default -> {
        if (op.condition == ConditionCode.NONE) {
          throw Cpu.lacks(op);
        }
        // What is left with a condition is SETcc, which has one operand, and CMOVcc.
        boolean holds = cpu.decide(op);
        cpu.write(
            to,
            op.second.equals(Operand.NONE) ? (holds ? 1 : 0) : cpu.read(holds ? op.second : to));
      }
    }
  }

  private static void shift(Cpu cpu, Op op, Operand to, int size) {
    int bits = 8 * size;
    int count = (int) cpu.read(op.second) & (size == Long.BYTES ? 63 : 31);
    long value = cpu.read(to);
    Flags flags = cpu.flags;
    if (count == 0) {
      cpu.write(to, value);
    } else if (op.mnemonic == Mnemonic.ROL || op.mnemonic == Mnemonic.ROR) {
      int left = Math.floorMod(op.mnemonic == Mnemonic.ROL ? count : -count, bits);
      long result = value << left | value >>> (bits - left);
      cpu.write(to, result);
      flags.carry =
          op.mnemonic == Mnemonic.ROL ? (result & 1) != 0 : Flags.isNegative(result, size);
    } else if (op.mnemonic == Mnemonic.SHR || op.mnemonic == Mnemonic.SAR) {
      long allButLast =
          op.mnemonic == Mnemonic.SHR
              ? value >>> (count - 1)
              : Cpu.signed(value, size) >> (count - 1);
      cpu.write(
          to, flags.logic(op.mnemonic == Mnemonic.SHR ? allButLast >>> 1 : allButLast >> 1, size));
      flags.carry = (allButLast & 1) != 0;
    } else {
      cpu.write(to, flags.logic(value << count, size));
      flags.carry = Flags.isNegative(value << (count - 1), size);
    }
  }

  private static void multiply(Cpu cpu, Op op, int size) {
    boolean isSigned = op.mnemonic == Mnemonic.IMUL;
    boolean isWidening = op.second.equals(Operand.NONE);
    long a = cpu.read(op.third.equals(Operand.NONE) ? op.first : op.third);
    long b = isWidening ? cpu.get(Cpu.RAX) & Cpu.maskOf(size) : cpu.read(op.second);
    a = isSigned ? Cpu.signed(a, size) : a;
    b = isSigned ? Cpu.signed(b, size) : b;
    long low = a * b;
    long high =
        size < Long.BYTES
            ? low >> (8 * size)
            : Math.multiplyHigh(a, b) + (isSigned ? 0 : (a >> 63 & b) + (b >> 63 & a));
    if (isWidening) {
      writePair(cpu, size, low, high);
    } else {
      cpu.write(op.first, low);
    }
    cpu.flags.logic(low, size);
    cpu.flags.carry = high != (isSigned ? Cpu.signed(low, size) >> 63 : 0);
    cpu.flags.overflow = cpu.flags.carry;
  }

  private static void divide(Cpu cpu, Op op, int size) {
    boolean isSigned = op.mnemonic == Mnemonic.IDIV;
    long divisor = isSigned ? Cpu.signed(cpu.read(op.first), size) : cpu.read(op.first);
    long low = cpu.get(Cpu.RAX);
    long high = size == 1 ? low >>> 8 : cpu.get(Cpu.RDX);
    // Compilers never divide more than 64 bits.
    if (divisor == 0 || (size == Long.BYTES && high != (isSigned ? low >> 63 : 0))) {
      throw new Fault("a division that fails");
    }
    long dividend =
        size == Long.BYTES
            ? low
            : (isSigned ? Cpu.signed(high, size) : high & Cpu.maskOf(size)) << (8 * size)
                | (low & Cpu.maskOf(size));
    long quotient = isSigned ? dividend / divisor : Long.divideUnsigned(dividend, divisor);
    writePair(cpu, size, quotient, dividend - quotient * divisor);
  }

  private static void writePair(Cpu cpu, int size, long low, long high) {
    if (size == 1) {
      cpu.write(Cpu.RAX, 2, high << 8 | (low & 0xFF));
    } else {
      cpu.write(Cpu.RAX, size, low);
      cpu.write(Cpu.RDX, size, high);
    }
  }

  private static void testBit(Cpu cpu, Op op, Operand to, int size) {
    long position = cpu.read(op.second);
    if (to.kind() == Operand.Kind.MEMORY && Long.compareUnsigned(position, 8L * size) >= 0) {
      throw Cpu.lacks(op);
    }
    long value = cpu.read(to);
    long bit = 1L << (position & (8 * size - 1));
    cpu.flags.carry = (value & bit) != 0;
    cpu.flags.left = value;
    cpu.flags.right = position;
    if (op.mnemonic != Mnemonic.BT) {
      cpu.write(
          to,
          op.mnemonic == Mnemonic.BTS
              ? value | bit
              : op.mnemonic == Mnemonic.BTR ? value & ~bit : value ^ bit);
    }
  }
}
