package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.Mnemonic;

/**
 * The string instructions. They always run upwards, since setting the direction flag is a fault.
 */
final class StringOps {
  private static final int MAX_STEPS = 1 << 16;

  private StringOps() {}

  static void execute(Cpu cpu, Op op) {
    if (!op.repeats) {
      step(cpu, op);
      return;
    }
    for (int steps = 0; cpu.get(Cpu.RCX) != 0; steps++) {
      if (steps == MAX_STEPS) {
        throw new Fault("a string instruction that runs past the limit");
      }
      cpu.state[Cpu.RCX]--;
      if (step(cpu, op) && cpu.flags.zero != op.repeatsWhileEqual) {
        return;
      }
    }
  }

  /** Returns whether it compared. */
  private static boolean step(Cpu cpu, Op op) {
    int size = op.stringStep;
    switch (op.mnemonic) {
      case Mnemonic.MOVSB, Mnemonic.MOVSW, Mnemonic.MOVSD, Mnemonic.MOVSQ ->
          cpu.ram.store(
              advance(cpu, Cpu.RDI, size), size, cpu.ram.load(advance(cpu, Cpu.RSI, size), size));
      case Mnemonic.STOSB, Mnemonic.STOSW, Mnemonic.STOSD, Mnemonic.STOSQ ->
          cpu.ram.store(advance(cpu, Cpu.RDI, size), size, cpu.get(Cpu.RAX));
      case Mnemonic.LODSB, Mnemonic.LODSW, Mnemonic.LODSD, Mnemonic.LODSQ ->
          cpu.write(Cpu.RAX, size, cpu.ram.load(advance(cpu, Cpu.RSI, size), size));
      case Mnemonic.SCASB, Mnemonic.SCASW, Mnemonic.SCASD, Mnemonic.SCASQ -> {
        cpu.flags.subtract(
            cpu.get(Cpu.RAX), cpu.ram.load(advance(cpu, Cpu.RDI, size), size), 0, size);
        return true;
      }
      case Mnemonic.CMPSB, Mnemonic.CMPSW, Mnemonic.CMPSD, Mnemonic.CMPSQ -> {
        cpu.flags.subtract(
            cpu.ram.load(advance(cpu, Cpu.RSI, size), size),
            cpu.ram.load(advance(cpu, Cpu.RDI, size), size),
            0,
            size);
        return true;
      }
      default -> throw Cpu.lacks(op);
    }
    return false;
  }

  private static long advance(Cpu cpu, int pointer, int size) {
    cpu.state[pointer] += size;
    return cpu.state[pointer] - size;
  }
}
