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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Interprets a command's decoder against a stand-in for its stream.
 *
 * <p>Every call is entered. The file lacks what start-up would have set, so allocators and string
 * tables fault. A function that cannot read is then abandoned, and returns a zeroed block.
 */
public final class Runner {
  public static final int MAX_READS = 4096;
  private static final int MAX_STEPS = 2_000_000;

  /** Gives each read its value. */
  @FunctionalInterface
  public interface Input {
    long valueFor(int index, long site);
  }

  private final PeImage image;
  private final Convention convention;
  private final Code code;
  private final CallGraph graph;
  private final Ram ram;
  private final Cpu cpu;
  private final CallStack stack;
  private final Imports imports;
  private long allSteps;

  public Runner(Program program, Convention convention) {
    this.image = program.image();
    this.convention = convention;
    code = new Code(program);
    graph = new CallGraph(program, convention);
    ram = new Ram(image);
    cpu = new Cpu(ram);
    stack = new CallStack(cpu, ram, graph);
    imports = new Imports(image, ram);
  }

  public CallGraph graph() {
    return graph;
  }

  /** The instructions and accesses to memory of all runs so far. */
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
    ram.reset(otherGlobals);
    cpu.reset();
    return new Execution(vtable, values).run();
  }

  /** One run. */
  private final class Execution {
    private final List<Run.Branch> branches = new ArrayList<>();
    private final List<Run.Failure> failures = new ArrayList<>();
    private final long vtable;
    private final long command = ram.newBlock();
    private final FedStream stream;
    private int instructions;

    Execution(long vtable, Input values) {
      this.vtable = vtable;
      stream = new FedStream(convention, values, ram, command);
      ram.store(command, Long.BYTES, vtable);
    }

    Run run() {
      String refusal;
      try {
        refusal = invoke(convention.decodeSlot()) && acceptsTrailer() ? null : "it returns false";
      } catch (Fault fault) {
        refusal = "it meets " + fault.getMessage();
      } finally {
        allSteps += work();
      }
      return new Run(
          stream.reads,
          refusal,
          cpu.decisions(),
          failures,
          stream.emptySites,
          branches,
          ram.hasReadGlobal());
    }

    /** What a stub returns, for a class without an actor, says nothing. */
    private boolean acceptsTrailer() {
      int bodyReads = stream.reads.size();
      stream.inTrailer = true;
      return convention.trailerSlot() == Convention.UNKNOWN
          || invoke(convention.trailerSlot())
          || stream.reads.size() == bodyReads;
    }

    private boolean invoke(int slot) {
      long function = functionAt(image, vtable, slot);
      if (function == 0) {
        throw new Unresolved("its vtable has no slot " + slot);
      }
      cpu.set(Cpu.RCX, command);
      cpu.set(Cpu.RDX, StandIn.FIRST);
      // A function that returns nothing has not refused.
      cpu.set(Cpu.RAX, 1);
      stack.start(function, slot);
      branches.add(new Run.Branch(function, 0));
      Op op = code.at(function);
      while (op != null) {
        try {
          op = step(op);
        } catch (Fault fault) {
          op = abandon(fault);
        }
      }
      return (byte) cpu.get(Cpu.RAX) != 0;
    }

    /** Returns the next instruction, or null when the outermost function has returned. */
    private @Nullable Op step(Op op) {
      instructions++;
      if (work() > MAX_STEPS) {
        throw new Fault("the limit of " + MAX_STEPS + " steps");
      }
      if (op.flow == FlowControl.NEXT) {
        cpu.execute(op);
        return code.after(op);
      }
      return branch(op);
    }

    private @Nullable Op branch(Op op) {
      stack.checkWork(work());
      return switch (op.flow) {
        case FlowControl.CONDITIONAL_BRANCH ->
            cpu.decide(op) ? jump(code.targetOf(op)) : code.after(op);
        case FlowControl.UNCONDITIONAL_BRANCH -> jump(code.targetOf(op));
        case FlowControl.CALL -> call(op, op.targetAddress());
        case FlowControl.INDIRECT_CALL -> call(op, cpu.targetOf(op));
        case FlowControl.INDIRECT_BRANCH -> jumpIndirectly(op, cpu.targetOf(op));
        case FlowControl.RETURN -> leave();
        default ->
            throw new Fault("a trap or an invalid instruction at 0x%x".formatted(op.address));
      };
    }

    private Op jump(Op target) {
      stack.jump(target.address, work());
      return target;
    }

    private @Nullable Op jumpIndirectly(Op op, long target) {
      note(op);
      if (image.isCode(target)) {
        return jump(code.at(target));
      }
      callOutside(op, target);
      return leave();
    }

    private Op call(Op op, long target) {
      note(op);
      if (reportsAssert(target)) {
        // A reader's assert on what start-up sets is passed over. One on the message refuses it.
        if (!stack.canRead() || (stack.hasRead() && !ram.hasJustReadGlobal())) {
          throw new Fault("a failed assert at 0x%x".formatted(op.address));
        }
        returnValue(1);
      } else if (image.isCode(target)) {
        stack.enter(op, target, work());
        return code.at(target);
      } else {
        callOutside(op, target);
      }
      return code.after(op);
    }

    /** The handler takes the expression and the file first. */
    private boolean reportsAssert(long target) {
      return FunctionBody.isConstantText(image, cpu.get(Cpu.RCX))
          && FunctionBody.isConstantText(image, cpu.get(Cpu.RDX))
          && (!image.isCode(target) || !graph.canRead(target));
    }

    private void callOutside(Op op, long target) {
      if (StandIn.is(target)) {
        returnValue(stream.call(StandIn.slotOf(target), op, cpu, stack));
      } else if (imports.isImport(target)) {
        returnValue(imports.call(target, cpu));
      } else if (isStream(cpu.get(Cpu.RCX)) || isStream(cpu.get(Cpu.RDX))) {
        throw new Unresolved(
            "at 0x%x it hands the stream to a function that is chosen at run time"
                .formatted(op.address));
      } else {
        returnValue(ram.newBlock());
      }
    }

    /** The stream itself, or a smart pointer to it on the stack or in the command. */
    private boolean isStream(long value) {
      return StandIn.is(value)
          || (value > Ram.THREAD_DATA
              && value < command + Ram.BLOCK_SIZE / 2
              && StandIn.is(ram.load(value, Long.BYTES)));
    }

    private @Nullable Op leave() {
      if (stack.hasRead() && (byte) cpu.get(Cpu.RAX) == 0) {
        failures.add(new Run.Failure(stack.function(), stream.reads.size()));
      }
      Op caller = stack.leave();
      return caller == null ? null : code.after(caller);
    }

    private @Nullable Op abandon(Fault fault) {
      if (stack.canRead() || work() > MAX_STEPS) {
        throw fault;
      }
      stack.abandon();
      returnValue(ram.newBlock());
      return leave();
    }

    /** What a call leaves in the other two must not pass for the arguments of the next. */
    private void returnValue(long value) {
      cpu.set(Cpu.RAX, value);
      cpu.set(Cpu.RCX, 0);
      cpu.set(Cpu.RDX, 0);
    }

    private void note(Op op) {
      if (stack.canRead() || op.flow != FlowControl.CALL) {
        branches.add(new Run.Branch(stack.function(), op.address));
      }
    }

    private int work() {
      return instructions + ram.accesses();
    }
  }
}
