package dsotool.ids.pc.x86;

import com.github.icedland.iced.x86.Register;
import dsotool.ids.pc.pe.PeImage;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What is known of the registers and memory at one point on one path. */
final class Machine {
  private static final int[] VOLATILE_32 = {Register.RAX, Register.RCX, Register.RDX};
  private static final int[] VOLATILE_64 = {
    Register.RAX, Register.RCX, Register.RDX, Register.R8, Register.R9, Register.R10, Register.R11
  };
  private static final int[] ARGUMENTS_64 = {Register.RDX, Register.R8, Register.R9};
  private static final int SHADOW_SPACE = 0x20;

  /** A register's content, of which only the low {@code size} bytes are known. */
  private record Content(Value value, int size) {}

  private final PeImage image;
  private final int pointerSize;
  private final @Nullable Content[] registers;
  private Memory memory = Memory.UNTOUCHED;

  /** One bit for each vector register that holds zero: compilers clear memory with those. */
  private int zeroedVectors;

  /** A machine of which nothing is known. */
  Machine(PeImage image) {
    this(image, new Content[16]);
  }

  private Machine(PeImage image, @Nullable Content[] registers) {
    this.image = image;
    this.pointerSize = image.pointerSize();
    this.registers = registers;
  }

  Machine copy() {
    Machine copy = new Machine(image, registers.clone());
    copy.memory = memory;
    copy.zeroedVectors = zeroedVectors;
    return copy;
  }

  int pointerSize() {
    return pointerSize;
  }

  Value get(int register) {
    if (!Register.isGPR(register)) {
      return (zeroedVectors & vectorBit(register)) != 0 ? Value.ZERO : Value.unknown();
    }
    Content content = registers[indexOf(register)];
    if (content == null) {
      content = new Content(Value.unknown(), pointerSize);
      registers[indexOf(register)] = content;
    }
    int size = sizeOf(register);
    return isHighByte(register) || size > content.size
        ? Value.unknown()
        : content.value.truncated(size, pointerSize);
  }

  void set(int register, Value value) {
    if (!Register.isGPR(register)) {
      boolean zero = Register.isXMM(register) && value.isConstant() && value.offset() == 0;
      zeroedVectors = (zeroedVectors & ~vectorBit(register)) | (zero ? vectorBit(register) : 0);
      return;
    }
    int size = sizeOf(register);
    Value written = value.truncated(size, pointerSize);
    registers[indexOf(register)] =
        size >= Integer.BYTES ? new Content(written, pointerSize) : merged(register, written);
  }

  /** A write to 8 or 16 bits of a register leaves its other bits alone. */
  private @Nullable Content merged(int register, Value written) {
    if (!written.isConstant()) {
      return null;
    }
    Content old = registers[indexOf(register)];
    int size = sizeOf(register);
    int shift = isHighByte(register) ? 8 : 0;
    if (old == null || !old.value.isConstant()) {
      return shift == 0 ? new Content(written, size) : null;
    }
    long kept = old.value.offset() & ~(((1L << (8 * size)) - 1) << shift);
    return new Content(
        Value.of(kept | (written.offset() << shift)), Math.max(old.size, size + shift / 8));
  }

  Value load(Value address, int size) {
    Value stored = memory.load(address, size);
    if (stored != null) {
      return stored.truncated(size, pointerSize);
    }
    // Writable data may have changed by the time that the code runs.
    boolean readOnly = address.isConstant() && !image.isWritable(address.offset());
    OptionalLong initial =
        readOnly && size <= Long.BYTES ? image.read(address.offset(), size) : OptionalLong.empty();
    return initial.isPresent() ? Value.of(initial.getAsLong()) : Value.unknown();
  }

  void store(Value address, int size, Value value) {
    memory = memory.store(address, size, value.truncated(size, pointerSize));
  }

  void push(Value value) {
    set(Register.RSP, get(Register.RSP).plus(-pointerSize));
    store(get(Register.RSP), pointerSize, value);
  }

  Value pop() {
    return pop(pointerSize);
  }

  /** Takes the top of the stack and releases {@code bytes} in all, as {@code ret n} does. */
  Value pop(int bytes) {
    Value top = load(get(Register.RSP), pointerSize);
    set(Register.RSP, get(Register.RSP).plus(bytes));
    return top;
  }

  /** The {@code this} of a member function that is about to be called. */
  Value receiver() {
    return get(Register.RCX);
  }

  /** An argument of a member function that is about to be called; 0 is the one after this. */
  Value argument(int index, int size) {
    if (pointerSize == 4) {
      return load(get(Register.RSP).plus(4L * index), size);
    }
    return index < ARGUMENTS_64.length
        ? get(ARGUMENTS_64[index]).truncated(size, pointerSize)
        : load(get(Register.RSP).plus(SHADOW_SPACE + 8L * (index - ARGUMENTS_64.length)), size);
  }

  /** Forgets what a call to an unseen function may have changed. */
  void skipCall() {
    for (int register : pointerSize == 4 ? VOLATILE_32 : VOLATILE_64) {
      registers[indexOf(register)] = null;
    }
    zeroedVectors = 0;
    if (pointerSize == 4) {
      // The callee may have popped any number of arguments.
      registers[indexOf(Register.RSP)] = null;
    }
  }

  /** Forgets the first stack argument, so that it is not taken for one of the next call. */
  void spendStackArguments() {
    if (pointerSize == 8) {
      store(get(Register.RSP).plus(SHADOW_SPACE), pointerSize, Value.unknown());
    }
  }

  /** Takes what every callee must preserve from the state before the call. */
  void restorePreservedFrom(Machine caller) {
    Value result = get(Register.RAX);
    System.arraycopy(caller.registers, 0, registers, 0, registers.length);
    skipCall();
    set(Register.RAX, result);
  }

  /** In 32-bit code the 64-bit names stand for the whole register. */
  private int sizeOf(int register) {
    return Math.min(Register.getSize(register), pointerSize);
  }

  private static int indexOf(int register) {
    return Register.getFullRegister(register) - Register.RAX;
  }

  private static boolean isHighByte(int register) {
    return register >= Register.AH && register <= Register.BH;
  }

  private static int vectorBit(int register) {
    return Register.isVectorRegister(register) ? 1 << Register.getNumber(register) : 0;
  }
}
