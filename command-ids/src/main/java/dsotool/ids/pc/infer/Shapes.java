package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import java.util.stream.IntStream;

/** Compares what runs have read. */
final class Shapes {
  private Shapes() {}

  /** Whether both made the same reads from here on, at the same places in the code. */
  static boolean sameFrom(int index, Run one, Run other) {
    return one.size() == other.size() && sharedTail(one, other, true) >= one.size() - index;
  }

  /** How many last reads are equally wide and, if asked, made at the same places. */
  static int sharedTail(Run one, Run other, boolean bySite) {
    int count = 0;
    while (count < Math.min(one.size(), other.size())) {
      Read a = one.read(one.size() - 1 - count);
      Read b = other.read(other.size() - 1 - count);
      if (a.width() != b.width()
          || a.inTrailer() != b.inTrailer()
          || (bySite && a.site() != b.site())) {
        break;
      }
      count++;
    }
    return count;
  }

  /** Whether both made their first so many reads at the same places. */
  static boolean startsWith(Run one, Run other, int count) {
    return one.size() >= count
        && IntStream.range(0, count).allMatch(i -> one.read(i).site() == other.read(i).site());
  }
}
