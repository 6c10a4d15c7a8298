package dsotool.ids.pc.rtti;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.CallReader;
import dsotool.ids.pc.x86.References;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The places in the code that are worth decoding, from one quick pass over its bytes. */
public final class CodeIndex {
  private static final int MAX_SUSPECTS = 200_000;
  private static final int MAX_REFERENCES = 4_000_000;

  private final PeImage image;
  private final long base;
  private final Edges calls = new Edges();
  private final Edges globals = new Edges();
  private final Map<Long, List<Long>> suspects = new TreeMap<>();

  public CodeIndex(PeImage image) {
    this.image = image;
    this.base = image.sections().get(0).start();
    References.scan(image, new Recorder());
  }

  /** By callee, the calls that closely follow the loading of a name and of a global's address. */
  Map<Long, List<Long>> suspectedRegistrations() {
    return suspects;
  }

  /** By callee, all calls to these functions. */
  Map<Long, List<Long>> callsTo(Set<Long> functions) {
    return calls.sitesByTarget(functions);
  }

  /** By global, all operands that hold the address of one of these. */
  Map<Long, List<Long>> mentionsOf(Set<Long> addresses) {
    return globals.sitesByTarget(addresses);
  }

  private final class Recorder implements References.Listener {
    private long lastName;
    private long lastGlobal;
    private int suspectCount;

    @Override
    public void call(long site, long target) {
      calls.add(site, target);
      if (site - Math.min(lastName, lastGlobal) <= CallReader.LEAD) {
        requireWithin(++suspectCount, MAX_SUSPECTS, "calls that pass a name");
        suspects.computeIfAbsent(target, callee -> new ArrayList<>()).add(site);
      }
    }

    @Override
    public void address(long site, long target) {
      if (image.isWritable(target)) {
        globals.add(site, target);
        lastGlobal = site;
      }
      if (image.classNameAt(target) != null) {
        lastName = site;
      }
    }
  }

  private void requireWithin(int count, int limit, String what) {
    if (count > limit) {
      throw image
          .file()
          .refused("has more than " + limit + " " + what + ". Name the game's own client.");
    }
  }

  /** Pairs of site and target. There may be a million, so each is two offsets in one long. */
  private final class Edges {
    private long[] pairs = new long[1 << 10];
    private int count;

    void add(long site, long target) {
      requireWithin(count + 1, MAX_REFERENCES, "calls or references to globals");
      if (count == pairs.length) {
        pairs = Arrays.copyOf(pairs, 2 * count);
      }
      pairs[count++] = ((site - base) << 32) | Integer.toUnsignedLong((int) (target - base));
    }

    Map<Long, List<Long>> sitesByTarget(Set<Long> targets) {
      long[] wanted = targets.stream().mapToLong(Long::longValue).sorted().toArray();
      Map<Long, List<Long>> sites = new HashMap<>();
      for (int i = 0; i < count; i++) {
        long target = base + Integer.toUnsignedLong((int) pairs[i]);
        if (Arrays.binarySearch(wanted, target) >= 0) {
          sites.computeIfAbsent(target, key -> new ArrayList<>()).add(base + (pairs[i] >>> 32));
        }
      }
      return sites;
    }
  }
}
