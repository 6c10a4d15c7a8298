package dsotool.ids.pc.decoder;

import static java.util.Objects.requireNonNull;

import dsotool.ids.pc.cpu.Cpu;
import dsotool.ids.pc.cpu.Fault;
import dsotool.ids.pc.cpu.Op;
import dsotool.ids.pc.cpu.Ram;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions that a run is inside, and which of them may be abandoned. */
final class CallStack {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_WORK_WITHOUT_READING = 100_000;
  private static final long RETURN_TO_NOWHERE = 0x5000_0000_0000L;

  private static final class Frame {
    long function;
    long site;
    long stackPointer;
    @Nullable Op caller;
    int workAtStart;
    boolean hasRead;

    /** The registers at its start, if it cannot read and so may be abandoned. */
    long @Nullable [] saved;
  }

  private final Cpu cpu;
  private final Ram ram;
  private final CallGraph graph;
  private final Frame[] frames = new Frame[MAX_DEPTH];

  /** By function: true once it has returned, and false if it has only ever run out of steps. */
  private final Map<Long, Boolean> returns = new HashMap<>();

  private int depth;

  CallStack(Cpu cpu, Ram ram, CallGraph graph) {
    this.cpu = cpu;
    this.ram = ram;
    this.graph = graph;
    Arrays.setAll(frames, each -> new Frame());
  }

  /** Enters a decoder from outside. {@code site} tells its reads from those of another. */
  void start(long function, long site) {
    depth = 0;
    push(null, function, site);
    ram.allowNull(true);
  }

  /** {@code work} is how much the run has done so far. */
  void enter(Op caller, long function, int work) {
    if (depth == MAX_DEPTH) {
      throw new Fault("calls nested deeper than " + MAX_DEPTH);
    }
    push(caller, function, siteOf(caller));
    if (graph.canRead(function)) {
      ram.allowNull(true);
    } else {
      // One that waits for what start-up would have done would wait in every run.
      boolean hangs = Boolean.FALSE.equals(returns.get(function));
      stopReading(hangs ? work - MAX_WORK_WITHOUT_READING * 99 / 100 : work);
    }
  }

  /** A jump from a function whose frame is gone may be a call to one that cannot read. */
  void jump(long target, int work) {
    if (canRead()
        && depth > 1
        && cpu.get(Cpu.RSP) == top().stackPointer
        && !graph.canRead(target)) {
      stopReading(work);
    }
  }

  /** Returns the call that it came from; null for the decoder itself. */
  @Nullable Op leave() {
    Frame frame = top();
    if (cpu.get(Cpu.RSP) != frame.stackPointer) {
      throw new Fault("a return with the stack out of balance");
    }
    if (frame.saved != null) {
      returns.put(frame.function, true);
    }
    cpu.pop();
    depth--;
    ram.allowNull(depth == 0 || canRead());
    return frame.caller;
  }

  /** Puts the registers back as they were when the innermost function began. It cannot read. */
  void abandon() {
    cpu.restore(requireNonNull(top().saved));
    top().saved = null;
  }

  void checkWork(int work) {
    if (!canRead() && work - top().workAtStart > MAX_WORK_WITHOUT_READING) {
      returns.putIfAbsent(top().function, false);
      throw new Fault("a function that does not return");
    }
  }

  /** Every function that is open has now read, whatever was thought of it. */
  void noteRead() {
    for (int i = depth - 1; i >= 0 && !frames[i].hasRead; i--) {
      frames[i].hasRead = true;
      frames[i].saved = null;
      graph.markReader(frames[i].function);
    }
    ram.allowNull(true);
  }

  /** These three are of the innermost function. */
  long function() {
    return top().function;
  }

  boolean canRead() {
    return top().saved == null;
  }

  boolean hasRead() {
    return top().hasRead;
  }

  /** Stands for an instruction and the whole chain of calls that led to it. */
  long siteOf(Op op) {
    return Long.rotateLeft(top().site * 0x9E37_79B9_7F4A_7C15L, 29) + op.address;
  }

  private void push(@Nullable Op caller, long function, long site) {
    cpu.push(caller == null ? RETURN_TO_NOWHERE : caller.nextAddress);
    Frame frame = frames[depth++];
    frame.function = function;
    frame.site = site;
    frame.stackPointer = cpu.get(Cpu.RSP);
    frame.caller = caller;
    frame.hasRead = false;
    frame.saved = null;
  }

  private void stopReading(int work) {
    top().saved = cpu.save();
    top().workAtStart = work;
    ram.allowNull(false);
  }

  private Frame top() {
    return frames[depth - 1];
  }
}
