package dsotool.ids.pc.decoder;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The calls in a function and in those that it ends by jumping to, found without running it. */
final class FunctionBody {
  private static final int MAX_INSTRUCTIONS = 20_000;
  private static final int MAX_CASES = 256;

  /** How far before a call its arguments are looked for. */
  private static final int ARGUMENT_WINDOW = 8;

  /** The bit of the count's register, among those of the registers that hold a read function. */
  private static final int HAS_COUNT = 1 << 16;

  /** The registers that a call leaves as they were. */
  private static final int KEPT_BY_CALLS = 0xF0F8;

  private static final Set<Integer> ONLY_READ_FIRST =
      Set.of(Mnemonic.CMP, Mnemonic.TEST, Mnemonic.PUSH);

  /** {@code known} has the bits of {@link #track}. */
  private record Start(long address, int known) {}

  /** By the address of each direct call, its target. Those that report an assert are left out. */
  final Map<Long, Long> calls = new LinkedHashMap<>();

  /** Calls through one of the stream's reading slots. */
  final List<Long> reads = new ArrayList<>();

  /** Calls through a pointer that pass an object, which might be the stream. */
  final List<Long> unknownCalls = new ArrayList<>();

  private final Program program;
  private final PeImage image;
  private final Convention convention;
  private final Set<Long> seen = new HashSet<>();
  private final Deque<Start> pending = new ArrayDeque<>();

  FunctionBody(Program program, Convention convention, long entry) {
    this.program = program;
    this.image = program.image();
    this.convention = convention;
    pending.add(new Start(entry, HAS_COUNT));
    while (!pending.isEmpty() && seen.size() < MAX_INSTRUCTIONS) {
      follow(pending.remove());
    }

    seen.clear();
  }

  /** Whether an address holds a text that no code can change. */
  static boolean isConstantText(PeImage image, long address) {
    if (!image.spans(address) || image.isWritable(address)) {
      return false;
    }
    for (int length = 0; length < 4; length++) {
      long next = image.read(address + length, 1).orElse(1);
      if (next < ' ' || next > '~') {
        return next == 0 && length > 0;
      }
    }
    return true;
  }

  private void follow(Start start) {
    int known = start.known;
    Deque<Instruction> before = new ArrayDeque<>();
    for (long address = start.address; seen.size() < MAX_INSTRUCTIONS && seen.add(address); ) {
      Instruction instruction = program.at(address);
      switch (instruction.getFlowControl()) {
        case FlowControl.NEXT -> known = track(instruction, known);
        case FlowControl.CONDITIONAL_BRANCH ->
            pending.add(new Start(instruction.getNearBranchTarget(), known));
        case FlowControl.CALL -> {
          if (!passesText(before, Register.RCX) || !passesText(before, Register.RDX)) {
            calls.put(address, instruction.getNearBranchTarget());
          }
          before.clear();
          known &= KEPT_BY_CALLS;
        }
        case FlowControl.INDIRECT_CALL -> {
          noteIndirect(instruction, before, known);
          before.clear();
          known &= KEPT_BY_CALLS;
        }
        case FlowControl.INDIRECT_BRANCH -> {
          if (!followTable(instruction, before, known)) {
            noteIndirect(instruction, before, known);
          }
          return;
        }
        case FlowControl.UNCONDITIONAL_BRANCH -> {
          pending.add(new Start(instruction.getNearBranchTarget(), known));
          return;
        }
        default -> {
          return;
        }
      }
      before.addFirst(instruction);
      if (before.size() > ARGUMENT_WINDOW) {
        before.removeLast();
      }
      address = instruction.getNextIP();
    }
  }

  /** Follows which registers were loaded from a reading slot, and whether a count has been set. */
  private int track(Instruction instruction, int known) {
    if (instruction.getOp0Kind() != OpKind.REGISTER
        || !Register.isGPR(instruction.getOp0Register())
        || ONLY_READ_FIRST.contains(instruction.getMnemonic())) {
      return known;
    }
    int register = Register.getFullRegister(instruction.getOp0Register());
    boolean holdsSlot =
        instruction.getMnemonic() == Mnemonic.MOV
            && Register.isGPR64(instruction.getOp0Register())
            && (instruction.getOp1Kind() == OpKind.MEMORY
                ? usesReadSlot(instruction)
                : instruction.getOp1Kind() == OpKind.REGISTER
                    && (known & bitOf(instruction.getOp1Register())) != 0);
    return (holdsSlot ? known | bitOf(register) : known & ~bitOf(register))
        | (register == Register.R8 ? HAS_COUNT : 0);
  }

  private static int bitOf(int register) {
    return 1 << (register - Register.RAX);
  }

  private void noteIndirect(Instruction call, Deque<Instruction> before, int known) {
    boolean isGlobal = call.getOp0Kind() == OpKind.MEMORY && call.isIPRelativeMemoryOperand();
    long pointer = isGlobal ? image.read(call.getMemoryDisplacement64(), Long.BYTES).orElse(0) : 0;
    if (pointer != 0 && !image.isCode(pointer)) {
      return; // An import.
    }
    // Control Flow Guard calls RAX by way of a global.
    int register = pointer != 0 ? Register.RAX : call.getOp0Register();
    boolean callsSlot =
        Register.isGPR64(register) ? (known & bitOf(register)) != 0 : usesReadSlot(call);
    if (callsSlot && (known & HAS_COUNT) != 0) {
      reads.add(call.getIP());
    } else if (before.stream().anyMatch(each -> sets(each, Register.RDX))) {
      unknownCalls.add(call.getIP());
    }
  }

  /** Microsoft's tables hold offsets from the image's base, and clang's from the table itself. */
  private boolean followTable(Instruction jump, Deque<Instruction> before, int known) {
    Instruction load =
        before.stream()
            .filter(
                each ->
                    each.getOpCount() == 2
                        && each.getOp1Kind() == OpKind.MEMORY
                        && each.getMnemonic() != Mnemonic.LEA
                        && each.getMemoryIndexScale() == 4)
            .findFirst()
            .orElse(null);
    if (jump.getOp0Kind() != OpKind.REGISTER || load == null) {
      return false;
    }
    long origin =
        before.stream()
            .filter(each -> each.getMnemonic() == Mnemonic.LEA && sets(each, load.getMemoryBase()))
            .mapToLong(Instruction::getMemoryDisplacement64)
            .findFirst()
            .orElse(image.base());
    for (int index = 0; index < MAX_CASES; index++) {
      long target =
          origin
              + (int) image.read(origin + load.getMemoryDisplacement64() + 4L * index, 4).orElse(0);
      // The next function's table may follow this one, but its code lies further off.
      if (!image.isCode(target) || Math.abs(target - jump.getIP()) > 1 << 14) {
        break;
      }
      pending.add(new Start(target, known));
    }
    return true;
  }

  private boolean usesReadSlot(Instruction instruction) {
    return Register.isGPR64(instruction.getMemoryBase())
        && instruction.getMemoryBase() != Register.RSP
        && instruction.getMemoryIndex() == Register.NONE
        && convention.isReadSlot(instruction.getMemoryDisplacement64());
  }

  private boolean passesText(Deque<Instruction> before, int register) {
    return before.stream()
        .anyMatch(
            each ->
                each.getMnemonic() == Mnemonic.LEA
                    && sets(each, register)
                    && each.isIPRelativeMemoryOperand()
                    && isConstantText(image, each.getMemoryDisplacement64()));
  }

  private static boolean sets(Instruction instruction, int register) {
    return (instruction.getMnemonic() == Mnemonic.MOV || instruction.getMnemonic() == Mnemonic.LEA)
        && instruction.getOp0Kind() == OpKind.REGISTER
        && instruction.getOp0Register() == register;
  }
}
