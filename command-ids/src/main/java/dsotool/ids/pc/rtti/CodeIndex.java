package dsotool.ids.pc.rtti;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.CallReader;
import dsotool.ids.pc.x86.References;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The places in the code that are worth decoding, from one quick pass over its bytes. */
public final class CodeIndex {
  private static final int MAX_SUSPECTED_CALLS = 500_000;

  private final PeImage image;
  private final Edges calls;
  private final Edges globals;
  private final Map<Long, Suspect> suspects = new HashMap<>();

  public CodeIndex(PeImage image) {
    this.image = image;
    this.calls = new Edges(image);
    this.globals = new Edges(image);
    References.scan(image, new Recorder());
  }

  /** The functions that might register classes, likeliest first. */
  List<Suspect> suspects() {
    List<Suspect> sorted = new ArrayList<>(suspects.values());
    sorted.sort(null);
    return sorted;
  }

  /** Direct calls and jumps. */
  Edges calls() {
    return calls;
  }

  /** Operands that hold the address of something writable. */
  Edges globals() {
    return globals;
  }

  private final class Recorder implements References.Listener {
    private long lastName;
    private long lastGlobal;
    private int addressesSinceCall;
    private int suspectedCalls;

    @Override
    public void call(long site, long target) {
      calls.add(site, target);
      if (site - Math.min(lastName, lastGlobal) <= CallReader.LEAD && image.isCode(target)) {
        suspect(site, target);
      }
      addressesSinceCall = 0;
    }

    private void suspect(long site, long target) {
      if (++suspectedCalls > MAX_SUSPECTED_CALLS) {
        throw image
            .file()
            .refused(
                "has more than "
                    + MAX_SUSPECTED_CALLS
                    + " calls that pass a name. Name the game's own client.");
      }
      suspects.computeIfAbsent(target, Suspect::new).add(site, addressesSinceCall);
    }

    @Override
    public void address(long site, long target) {
      boolean global = image.isWritable(target);
      boolean code = image.isCode(target);
      boolean name = image.hasClassNameAt(target);
      if (global) {
        globals.add(site, target);
        lastGlobal = site;
      }
      lastName = name ? site : lastName;
      addressesSinceCall += global || code || name ? 1 : 0;
    }
  }
}
