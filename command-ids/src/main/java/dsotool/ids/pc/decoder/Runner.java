package dsotool.ids.pc.decoder;

import com.github.icedland.iced.x86.FlowControl;
import dsotool.ids.pc.cpu.Code;
import dsotool.ids.pc.cpu.Cpu;
import dsotool.ids.pc.cpu.Fault;
import dsotool.ids.pc.cpu.Op;
import dsotool.ids.pc.cpu.Ram;
import dsotool.ids.pc.cpu.StandIn;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Interprets a command's decoder against a stand-in for its stream.
 *
 * <p>Every call is entered. The file lacks what start-up would have set, so allocators and string
 * tables fault. A function that cannot read is then abandoned, and returns a zeroed block.
 */
public final class Runner {
  public static final int MAX_READS = 4096;
  private static final int MAX_READ_BITS = 8 << 16;
  private static final int MAX_STEPS = 2_000_000;
  private static final int MAX_STEPS_WITHOUT_READING = 100_000;
  private static final int MAX_DEPTH = 64;
  private static final int MAX_MEMBER = 1 << 16;
  private static final long RETURN_TO_NOWHERE = 0x5000_0000_0000L;
  private static final long LETTERS = 0x6867_6665_6463_6261L;

  /** Gives each read its value. */
  @FunctionalInterface
  public interface Input {
    long valueFor(int index, long site);
  }

  private static final class Frame {
    long function;
    long site;
    long stackPointer;
    @Nullable Op caller;
    int firstStep;
    boolean hasRead;

    /** The registers at its start, if it cannot read and so may be abandoned. */
    long @Nullable [] saved;
  }

  private final PeImage image;
  private final Convention convention;
  private final Code code;
  private final CallGraph graph;
  private final Ram ram;
  private final Cpu cpu;
  private final Imports imports;
  private final Frame[] frames = new Frame[MAX_DEPTH];

  /** By function: true once it has returned, and false if it has only ever run out of steps. */
  private final Map<Long, Boolean> returns = new HashMap<>();

  private List<Read> reads = new ArrayList<>();
  private List<Run.Branch> branches = new ArrayList<>();
  private List<Run.Failure> failures = new ArrayList<>();
  private List<Long> emptySites = new ArrayList<>();
  private Input input = (index, site) -> 0;
  private long command;
  private boolean inTrailer;
  private int depth;
  private int steps;
  private long allSteps;

  public Runner(Program program, Convention convention) {
    this.image = program.image();
    this.convention = convention;
    code = new Code(program);
    graph = new CallGraph(program, convention);
    ram = new Ram(image);
    cpu = new Cpu(ram);
    imports = new Imports(image, ram);
    Arrays.setAll(frames, each -> new Frame());
  }

  public CallGraph graph() {
    return graph;
  }

  /** The instructions of all runs so far. */
  public long steps() {
    return allSteps;
  }

  /** The function in a slot of a vtable; 0 if that is no code. */
  static long functionAt(PeImage image, long vtable, int slot) {
    long function = image.read(vtable + (long) Long.BYTES * slot, Long.BYTES).orElse(0);
    return image.isCode(function) ? function : 0;
  }

  /**
   * Decodes one message's body and trailer.
   *
   * @param otherGlobals see {@link Ram#reset}
   * @throws Unresolved if it does something whose effect on the stream cannot be known
   */
  public Run run(long vtable, Input values, long otherGlobals) {
    try {
      return runOrFindSlot(vtable, values, otherGlobals);
    } catch (OtherSlot other) {
      throw new Unresolved(
          "it calls the stream's function at +0x%x, which is not known to read"
              .formatted(other.slot));
    }
  }

  Run runOrFindSlot(long vtable, Input values, long otherGlobals) {
    input = values;
    reads = new ArrayList<>();
    branches = new ArrayList<>();
    failures = new ArrayList<>();
    emptySites = new ArrayList<>();
    steps = 0;
    ram.reset(otherGlobals);
    cpu.reset();
    command = ram.newBlock();
    ram.store(command, Long.BYTES, vtable);
    String refusal = null;
    try {
      inTrailer = false;
      boolean accepted = invoke(vtable, convention.decodeSlot());
      inTrailer = true;
      int bodyReads = reads.size();
      // What a stub returns, for a class without an actor, says nothing.
      if (!accepted
          || (convention.trailerSlot() != Convention.UNKNOWN
              && !invoke(vtable, convention.trailerSlot())
              && reads.size() > bodyReads)) {
        refusal = "it returns false";
      }
    } catch (Fault fault) {
      refusal = "it meets " + fault.getMessage();
    } finally {
      allSteps += work();
    }
    return new Run(
        reads, refusal, cpu.decisions(), failures, emptySites, branches, ram.hasReadGlobal());
  }

  private boolean invoke(long vtable, int slot) {
    long function = functionAt(image, vtable, slot);
    if (function == 0) {
      throw new Unresolved("its vtable has no slot " + slot);
    }
    cpu.set(Cpu.RCX, command);
    cpu.set(Cpu.RDX, StandIn.FIRST);
    cpu.set(Cpu.RAX, 1);
    depth = 0;
    branches.add(new Run.Branch(function, 0));
    Op op = enter(null, function);
    while (op != null) {
      try {
        while (op != null) {
          op = step(op);
        }
      } catch (Fault fault) {
        op = abandon(fault);
      }
    }
    return (byte) cpu.get(Cpu.RAX) != 0;
  }

  /** Returns the next instruction, or null when the outermost function has returned. */
  private @Nullable Op step(Op op) {
    steps++;
    checkSteps();
    if (op.flow == FlowControl.NEXT) {
      cpu.execute(op);
      return code.after(op);
    }
    return switch (op.flow) {
      case FlowControl.CONDITIONAL_BRANCH ->
          cpu.decide(op) ? jump(code.targetOf(op)) : code.after(op);
      case FlowControl.UNCONDITIONAL_BRANCH -> jump(code.targetOf(op));
      case FlowControl.CALL -> call(op, op.targetAddress());
      case FlowControl.INDIRECT_CALL -> call(op, cpu.targetOf(op));
      case FlowControl.INDIRECT_BRANCH -> {
        long target = cpu.targetOf(op);
        note(op);
        if (image.isCode(target)) {
          yield jump(code.at(target));
        }
        cpu.set(Cpu.RAX, callOutside(op, target));
        yield leave();
      }
      case FlowControl.RETURN -> leave();
      default -> throw new Fault("a trap or an invalid instruction at 0x%x".formatted(op.address));
    };
  }

  private void checkSteps() {
    if (work() > MAX_STEPS) {
      throw new Fault("the limit of " + MAX_STEPS + " steps");
    }
    Frame frame = top();
    if (frame.saved != null && work() - frame.firstStep > MAX_STEPS_WITHOUT_READING) {
      returns.putIfAbsent(frame.function, false);
      throw new Fault("a function that does not return");
    }
  }

  /** A jump from a function whose frame is gone may be a call to one that cannot read. */
  private Op jump(Op target) {
    Frame frame = top();
    if (frame.saved == null
        && depth > 1
        && cpu.get(Cpu.RSP) == frame.stackPointer
        && !graph.canRead(target.address)) {
      frame.saved = cpu.save();
      frame.firstStep = work();
      ram.allowNull(false);
    }
    return target;
  }

  private Op call(Op op, long target) {
    note(op);
    if (FunctionBody.isConstantText(image, cpu.get(Cpu.RCX))
        && FunctionBody.isConstantText(image, cpu.get(Cpu.RDX))
        && (!image.isCode(target) || !graph.canRead(target))) {
      // A reader's assert on what start-up sets is passed over. One on the message refuses it.
      if (top().saved != null || (top().hasRead && !ram.hasJustReadGlobal())) {
        throw new Fault("a failed assert at 0x%x".formatted(op.address));
      }
      clearArguments();
      return code.after(op);
    }
    if (!image.isCode(target)) {
      cpu.set(Cpu.RAX, callOutside(op, target));
      return code.after(op);
    }
    return enter(op, target);
  }

  private Op enter(@Nullable Op caller, long function) {
    if (depth == MAX_DEPTH) {
      throw new Fault("calls nested deeper than " + MAX_DEPTH);
    }
    cpu.push(caller == null ? RETURN_TO_NOWHERE : caller.nextAddress);
    boolean canRead = caller == null || graph.canRead(function);
    long site = caller == null ? (inTrailer ? 1 : 0) : siteOf(caller);
    Frame frame = frames[depth++];
    frame.function = function;
    frame.site = site;
    frame.stackPointer = cpu.get(Cpu.RSP);
    frame.caller = caller;
    frame.firstStep = work();
    frame.hasRead = false;
    frame.saved = canRead ? null : cpu.save();
    ram.allowNull(canRead);
    if (!canRead && Boolean.FALSE.equals(returns.get(function))) {
      // It waits for something that start-up would have done, and would wait in every run.
      frame.firstStep -= MAX_STEPS_WITHOUT_READING * 99 / 100;
    }
    return code.at(function);
  }

  private @Nullable Op leave() {
    Frame frame = top();
    if (cpu.get(Cpu.RSP) != frame.stackPointer) {
      throw new Fault("a return with the stack out of balance");
    }
    if (frame.saved != null) {
      returns.put(frame.function, true);
    } else if (frame.hasRead && (byte) cpu.get(Cpu.RAX) == 0) {
      failures.add(new Run.Failure(frame.function, reads.size()));
    }
    cpu.pop();
    depth--;
    ram.allowNull(depth == 0 || top().saved == null);
    return frame.caller == null ? null : code.after(frame.caller);
  }

  private @Nullable Op abandon(Fault fault) {
    long[] saved = top().saved;
    if (saved == null || work() > MAX_STEPS) {
      throw fault;
    }
    cpu.restore(saved);
    cpu.set(Cpu.RAX, ram.newBlock());
    clearArguments();
    top().saved = null;
    return leave();
  }

  private long callOutside(Op op, long target) {
    long result;
    if (StandIn.is(target)) {
      result = read(op, StandIn.slotOf(target));
    } else if (imports.isImport(target)) {
      result = imports.call(target, cpu);
    } else if (isStream(cpu.get(Cpu.RCX)) || isStream(cpu.get(Cpu.RDX))) {
      throw new Unresolved(
          "at 0x%x it hands the stream to a function that is chosen at run time"
              .formatted(op.address));
    } else {
      result = ram.newBlock();
    }
    clearArguments();
    return result;
  }

  private boolean isStream(long value) {
    return StandIn.is(value)
        || (value > Ram.THREAD_DATA
            && value < command + Ram.BLOCK_SIZE
            && StandIn.is(ram.load(value, Long.BYTES)));
  }

  /** What a call leaves in them must not pass for the arguments of the next. */
  private void clearArguments() {
    cpu.set(Cpu.RCX, 0);
    cpu.set(Cpu.RDX, 0);
  }

  private long read(Op op, int slot) {
    long count = cpu.get(Cpu.R8) & 0xFFFF_FFFFL;
    if (!convention.isReadSlot(slot)) {
      throw new OtherSlot(slot, count);
    }
    for (int i = depth - 1; i >= 0 && !frames[i].hasRead; i--) {
      frames[i].hasRead = true;
      frames[i].saved = null;
      graph.markReader(frames[i].function);
    }
    ram.allowNull(true);
    long width = slot == convention.bitsSlot() ? count : Byte.SIZE * count;
    if (width > MAX_READ_BITS || reads.size() == MAX_READS) {
      throw new Fault("the limit on reads");
    }
    if (width > 0) {
      fill(cpu.get(Cpu.RDX), (int) width, siteOf(op));
    } else if (reads.isEmpty() || reads.get(reads.size() - 1).value() != 0) {
      emptySites.add(siteOf(op));
    }
    return slot != convention.bitsSlot() && convention.bytesReturnCount() ? count : 1;
  }

  private void fill(long buffer, int width, long site) {
    long value = input.valueFor(reads.size(), site) & Read.maskOf(width);
    // Text of NULs would be empty to whoever measures it, and equal texts would be equal keys.
    boolean isText =
        value == 0 && (width > Long.SIZE || Integer.bitCount(width) > 1) && followsItsLength(width);
    long stored = isText ? LETTERS + reads.size() % 16 + 256L * (reads.size() / 16 % 16) : value;
    for (int done = 0; done < width; done += Long.SIZE) {
      ram.store(buffer + done / 8, Math.min(Long.BYTES, (width - done + 7) / 8), stored);
    }

    int member = buffer >= command && buffer < command + MAX_MEMBER ? (int) (buffer - command) : -1;
    reads.add(
        new Read(width, value, site, top().function, member, cpu.decisions().size(), inTrailer));
  }

  private boolean followsItsLength(int width) {
    return !reads.isEmpty() && Byte.SIZE * reads.get(reads.size() - 1).value() == width;
  }

  private void note(Op op) {
    if (top().saved == null || op.flow != FlowControl.CALL) {
      branches.add(new Run.Branch(top().function, op.address));
    }
  }

  private long siteOf(Op op) {
    return Long.rotateLeft(top().site * 0x9E37_79B9_7F4A_7C15L, 29) + op.address;
  }

  private int work() {
    return steps + ram.accesses();
  }

  private Frame top() {
    return frames[depth - 1];
  }
}
