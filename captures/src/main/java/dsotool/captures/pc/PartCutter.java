package dsotool.captures.pc;

import dsotool.captures.traffic.PartVisitor;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.OutlineVisitor;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;

/** Cuts a message's fields into parts as they are read: one for each command of a batch. */
final class PartCutter implements OutlineVisitor {
  private static final int COMMAND_DEPTH = 2;

  private final PcGrammar grammar;
  private final PartVisitor next;
  private int depth;

  /** The depth at which a part's own fields lie. */
  private int partDepth;

  private int partStart = -1;
  private String label = "";

  private PartCutter(PcGrammar grammar, PartVisitor next) {
    this.grammar = grammar;
    this.next = next;
  }

  /** See {@link Grammar#skim}. */
  static boolean cut(PcGrammar grammar, Layout<?> layout, Bits bits, PartVisitor next) {
    PartCutter cutter = new PartCutter(grammar, next);
    if (!OutlineVisitor.visit(layout, bits, cutter, next)) {
      return false;
    }
    if (cutter.partStart < 0) {
      next.endPart(grammar.nameFor(cutter.label), bits.length());
    }
    return cutter.partDepth == 0 || cutter.partStart >= 0;
  }

  @Override
  public boolean open(String name, Shape shape, Privacy privacy, int offset) {
    if (depth == 0 && shape == Shape.LIST && name.equals(PcGrammar.COMMANDS)) {
      partDepth = COMMAND_DEPTH;
    } else if (depth + 1 == partDepth) {
      partStart = offset;
    } else if (!next.open(name, shape, privacy, offset)) {
      return false;
    }
    depth++;
    return true;
  }

  @Override
  public void close(int end) {
    if (depth > partDepth) {
      next.close(end);
    } else if (depth == partDepth) {
      next.endPart(grammar.nameFor(label), end - partStart);
    }
    depth--;
  }

  @Override
  public void label(String name, Object value) {
    if (depth == partDepth && value instanceof String text) {
      label = text;
    } else {
      next.label(name, value);
    }
  }
}
