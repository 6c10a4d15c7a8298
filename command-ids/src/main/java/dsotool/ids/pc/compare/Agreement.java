package dsotool.ids.pc.compare;

import dsotool.ids.pc.infer.Draw;
import dsotool.ids.pc.infer.Item;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import dsotool.protocol.wire.Trace;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Tests a layout against recovered items by what it reads, since one format has many spellings. */
final class Agreement {
  private static final int DRAWS = 100;

  private Agreement() {}

  /** Whether it reads random messages to their last bit, with no field astride two of theirs. */
  static boolean holds(RecordForm layout, List<Item> items) {
    Random random = new Random(1);

    for (int i = 0; i < DRAWS; i++) {
      BitWriter out = new BitWriter();
      BitSet edges = new BitSet();
      edges.set(0);
      for (Draw.Step step : new Draw(items, random, false).steps()) {
        write(out, step);
        edges.set(out.length());
      }
      Trace<Object> trace = Trace.of(layout.layout(), out.toBits());
      if (trace.problem() != null || !fits(trace.root(), edges)) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(Field field, BitSet edges) {
    if (field.shape() == Shape.VALUE) {
      return (edges.get(field.offset()) && edges.get(field.end()))
          || edges.nextSetBit(field.offset() + 1) >= field.end();
    }
    return field.shape() != Shape.UNDECODED
        && field.children().stream().allMatch(child -> fits(child, edges));
  }

  private static void write(BitWriter out, Draw.Step step) {
    for (int done = 0; done < step.width(); done += Byte.SIZE) {
      out.writeSmall((int) (step.value() >>> done), Math.min(Byte.SIZE, step.width() - done));
    }
  }
}
