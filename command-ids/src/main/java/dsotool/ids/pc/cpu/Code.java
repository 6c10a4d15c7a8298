package dsotool.ids.pc.cpu;

import dsotool.ids.pc.x86.Program;
import java.util.HashMap;
import java.util.Map;

/** The instructions of an image that have been reached. */
public final class Code {
  /** The decoders of a client and all that they call are some tens of thousands. */
  private static final int MAX_KEPT = 500_000;

  private final Program program;
  private final Map<Long, Op> ops = new HashMap<>();

  public Code(Program program) {
    this.program = program;
  }

  public Op at(long address) {
    Op op = ops.get(address);
    if (op == null) {
      if (ops.size() == MAX_KEPT) {
        throw new Fault("more than " + MAX_KEPT + " different instructions");
      }
      op = new Op(address, program.at(address));
      ops.put(address, op);
    }
    return op;
  }

  public Op after(Op op) {
    if (op.next == null) {
      op.next = at(op.nextAddress);
    }
    return op.next;
  }

  public Op targetOf(Op op) {
    if (op.target == null) {
      op.target = at(op.targetAddress());
    }
    return op.target;
  }
}
