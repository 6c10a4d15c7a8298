package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.Mnemonic;
import java.util.Arrays;

/** The registers, and the instructions that go on to the next one. Its user steers the rest. */
public final class Cpu {
  public static final int RAX = 0;
  public static final int RCX = 1;
  public static final int RDX = 2;
  public static final int RSP = 4;
  public static final int R8 = 8;
  public static final int R9 = 9;
  static final int RBP = 5;
  static final int RSI = 6;
  static final int RDI = 7;

  private static final int REGISTERS = 16;
  private static final int STACK = 1 << 20;

  /** The general registers, and then the low and the high half of each vector register. */
  final long[] state = new long[3 * REGISTERS];

  final Flags flags = new Flags();
  final Ram ram;
  private Decisions decisions = new Decisions();

  public Cpu(Ram ram) {
    this.ram = ram;
  }

  /** Starts afresh, on a new stack. */
  public void reset() {
    Arrays.fill(state, 0);
    state[RSP] = ram.newBlock() + STACK;
    decisions = new Decisions();
  }

  public Decisions decisions() {
    return decisions;
  }

  public long get(int register) {
    return state[register];
  }

  public void set(int register, long value) {
    state[register] = value;
  }

  public long[] save() {
    return state.clone();
  }

  public void restore(long[] saved) {
    System.arraycopy(saved, 0, state, 0, state.length);
  }

  public void push(long value) {
    state[RSP] -= Long.BYTES;
    ram.store(state[RSP], Long.BYTES, value);
  }

  public long pop() {
    state[RSP] += Long.BYTES;
    return ram.load(state[RSP] - Long.BYTES, Long.BYTES);
  }

  /** Carries out an instruction that is no branch. One that the interpreter lacks is a fault. */
  public void execute(Op op) {
    if (op.isVector) {
      VectorOps.execute(this, op);
    } else if (op.stringStep != 0) {
      StringOps.execute(this, op);
    } else {
      IntegerOps.execute(this, op);
    }
  }

  /** Whether the instruction's condition holds. */
  public boolean decide(Op op) {
    return op.mnemonic == Mnemonic.JRCXZ ? state[RCX] == 0 : decide(op, flags.hold(op.condition));
  }

  boolean decide(Op op, boolean outcome) {
    decisions.add(op.address, outcome, flags.left, flags.right);
    return outcome;
  }

  /** Where an indirect branch or call goes. */
  public long targetOf(Op op) {
    return read(op.first);
  }

  long addressOf(Operand memory) {
    if (memory.kind() != Operand.Kind.MEMORY) {
      throw new Fault("an operand that the interpreter lacks");
    }
    return memory.number()
        + (memory.register() < 0 ? 0 : state[memory.register()])
        + (memory.index() < 0 ? 0 : state[memory.index()] * memory.scale());
  }

  /** Unsigned, but for an immediate. Of a vector, the low half. */
  long read(Operand operand) {
    return switch (operand.kind()) {
      case REGISTER -> state[operand.register()] & maskOf(operand.size());
      case NUMBER -> operand.number();
      case HIGH_BYTE -> state[operand.register()] >>> 8 & 0xFF;
      case VECTOR -> state[REGISTERS + 2 * operand.register()];
      case MEMORY, OTHER -> ram.load(addressOf(operand), Math.min(Long.BYTES, operand.size()));
    };
  }

  /** The high half of a vector; 0 for anything narrower. */
  long readHigh(Operand operand) {
    if (operand.kind() == Operand.Kind.VECTOR) {
      return state[REGISTERS + 2 * operand.register() + 1];
    }
    return operand.size() == 16 ? ram.load(addressOf(operand) + Long.BYTES, Long.BYTES) : 0;
  }

  void write(Operand operand, long value) {
    switch (operand.kind()) {
      case REGISTER -> write(operand.register(), operand.size(), value);
      case HIGH_BYTE ->
          state[operand.register()] = (state[operand.register()] & ~0xFF00L) | (value & 0xFF) << 8;
      case VECTOR -> state[REGISTERS + 2 * operand.register()] = value;
      default -> ram.store(addressOf(operand), Math.min(Long.BYTES, operand.size()), value);
    }
  }

  /** Four bytes clear the rest of the register, and fewer leave it. */
  void write(int register, int size, long value) {
    long mask = maskOf(size);
    state[register] = (size >= Integer.BYTES ? 0 : state[register] & ~mask) | (value & mask);
  }

  /** Both halves, or as much of them as the operand holds. */
  void write(Operand operand, long low, long high) {
    write(operand, low);
    if (operand.kind() == Operand.Kind.VECTOR) {
      state[REGISTERS + 2 * operand.register() + 1] = high;
    } else if (operand.size() == 16) {
      ram.store(addressOf(operand) + Long.BYTES, Long.BYTES, high);
    }
  }

  static long maskOf(int size) {
    return -1L >>> (Long.SIZE - 8 * size);
  }

  static long signed(long value, int size) {
    int spare = Long.SIZE - 8 * size;
    return value << spare >> spare;
  }

  static Fault lacks(Op op) {
    return new Fault("an instruction at 0x%x that the interpreter lacks".formatted(op.address));
  }
}
