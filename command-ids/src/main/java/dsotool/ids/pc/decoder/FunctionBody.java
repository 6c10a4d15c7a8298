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
  private final Deque<Long> pending = new ArrayDeque<>();
  private final List<Long> callsThroughRegisters = new ArrayList<>();
  private boolean loadsReadSlot;

  FunctionBody(Program program, Convention convention, long entry) {
    this.program = program;
    this.image = program.image();
    this.convention = convention;
    pending.add(entry);
    while (!pending.isEmpty() && seen.size() < MAX_INSTRUCTIONS) {
      follow(pending.remove());
    }
    if (loadsReadSlot) {
      reads.addAll(callsThroughRegisters);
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

  private void follow(long start) {
    Deque<Instruction> before = new ArrayDeque<>();
    for (long address = start; seen.size() < MAX_INSTRUCTIONS && seen.add(address); ) {
      Instruction instruction = program.at(address);
      switch (instruction.getFlowControl()) {
        case FlowControl.NEXT ->
            loadsReadSlot |=
                instruction.getMnemonic() == Mnemonic.MOV
                    && instruction.getOp1Kind() == OpKind.MEMORY
                    && Register.isGPR64(instruction.getOp0Register())
                    && usesReadSlot(instruction);
        case FlowControl.CONDITIONAL_BRANCH -> pending.add(instruction.getNearBranchTarget());
        case FlowControl.CALL -> {
          if (!passesText(before, Register.RCX) || !passesText(before, Register.RDX)) {
            calls.put(address, instruction.getNearBranchTarget());
          }
          before.clear();
        }
        case FlowControl.INDIRECT_CALL -> {
          noteIndirect(instruction, before);
          before.clear();
        }
        case FlowControl.INDIRECT_BRANCH -> {
          if (!followTable(instruction, before)) {
            noteIndirect(instruction, before);
          }
          return;
        }
        case FlowControl.UNCONDITIONAL_BRANCH -> {
          pending.add(instruction.getNearBranchTarget());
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

  private void noteIndirect(Instruction call, Deque<Instruction> before) {
    boolean isGlobal = call.getOp0Kind() == OpKind.MEMORY && call.isIPRelativeMemoryOperand();
    long pointer = isGlobal ? image.read(call.getMemoryDisplacement64(), Long.BYTES).orElse(0) : 0;
    if (pointer != 0 && !image.isCode(pointer)) {
      return; // An import.
    }
    if (call.getOp0Kind() == OpKind.MEMORY && usesReadSlot(call)) {
      reads.add(call.getIP());
      return;
    }
    // Control Flow Guard calls a register by way of a global.
    if (call.getOp0Kind() == OpKind.REGISTER || pointer != 0) {
      callsThroughRegisters.add(call.getIP());
    }
    if (before.stream().anyMatch(each -> sets(each, Register.RDX))) {
      unknownCalls.add(call.getIP());
    }
  }

  /** Microsoft's tables hold offsets from the image's base, and clang's from the table itself. */
  private boolean followTable(Instruction jump, Deque<Instruction> before) {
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
      pending.add(target);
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
