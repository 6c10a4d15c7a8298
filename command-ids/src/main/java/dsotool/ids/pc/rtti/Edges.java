package dsotool.ids.pc.rtti;

import dsotool.ids.pc.pe.PeImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** References from sites in the code to targets. There may be a million, so they are packed. */
final class Edges {
  private static final int MAX_EDGES = 4_000_000;

  record Edge(long site, long target) {}

  private final PeImage image;
  private int[] sites = new int[1 << 10];
  private int[] targets = new int[sites.length];
  private int count;

  Edges(PeImage image) {
    this.image = image;
  }

  void add(long site, long target) {
    if (count == sites.length) {
      grow();
    }
    sites[count] = image.indexOf(site);
    targets[count++] = image.indexOf(target);
  }

  private void grow() {
    if (count == MAX_EDGES) {
      throw image
          .file()
          .refused(
              "has more than " + MAX_EDGES + " calls or addresses. Name the game's own client.");
    }
    sites = Arrays.copyOf(sites, Math.min(2 * count, MAX_EDGES));
    targets = Arrays.copyOf(targets, sites.length);
  }

  /** The edges into a set of addresses that is indexed by {@link PeImage#indexOf}, in order. */
  List<Edge> into(BitSet wanted) {
    List<Edge> edges = new ArrayList<>();
    for (int i = next(wanted, 0); i < count; i = next(wanted, i + 1)) {
      edges.add(new Edge(image.start() + sites[i], image.start() + targets[i]));
    }
    return edges;
  }

  List<Edge> into(Iterable<Long> addresses) {
    BitSet wanted = new BitSet(image.size());
    for (long address : addresses) {
      wanted.set(image.indexOf(address));
    }
    return into(wanted);
  }

  private int next(BitSet wanted, int from) {
    int i = from;
    while (i < count && !wanted.get(targets[i])) {
      i++;
    }
    return i;
  }
}
