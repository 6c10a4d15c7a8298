package dsotool.ids.pc.x86;

import dsotool.ids.pc.pe.Section;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the arguments of calls by decoding only the code just before them. Calls that come in
 * ascending order share a sweep, so a long initialiser is read once.
 */
public final class CallReader {
  /** Bytes before a call in which its arguments are usually all loaded. */
  public static final int LEAD = 96;

  private static final int MAX_LEAD = 1 << 19;

  private final Program program;
  private Sweep sweep;

  public CallReader(Program program) {
    this.program = program;
    this.sweep = new Sweep(program, 0);
  }

  /** One look at the call at {@code site}; empty if no instruction starts there. */
  public Optional<Arguments> glance(long site) {
    if (sweep.position() > site || sweep.position() < site - LEAD) {
      sweep = new Sweep(program, before(site, LEAD));
    }
    return Optional.ofNullable(sweep.runTo(site));
  }

  /**
   * Looks ever harder at a call.
   *
   * @param usable whether the essential arguments are known
   * @param complete whether all are
   * @return the best usable look, or else the first
   */
  public Optional<Arguments> study(
      long site, Predicate<Arguments> usable, Predicate<Arguments> complete) {
    Optional<Arguments> first = glance(site);
    Optional<Arguments> best = first.filter(usable);
    // A compiler keeps a value that many calls share in a register, loaded long before.
    for (int lead = 4 * LEAD; lead <= MAX_LEAD && best.filter(complete).isEmpty(); lead *= 4) {
      if (sweep.mayGainFrom(before(site, lead))) {
        sweep = new Sweep(program, before(site, lead));
        Optional<Arguments> wider = Optional.ofNullable(sweep.runTo(site)).filter(usable);
        best = wider.isPresent() ? wider : best;
      }
    }
    return best.or(() -> Optional.ofNullable(fromEachNearbyByte(site, usable))).or(() -> first);
  }

  /** Data or padding before a short function can put the decoder out of step as it enters. */
  private @Nullable Arguments fromEachNearbyByte(long site, Predicate<Arguments> usable) {
    for (long start = before(site, LEAD); start < site; start++) {
      Arguments arguments = new Sweep(program, start).runTo(site);
      if (arguments != null && usable.test(arguments)) {
        return arguments;
      }
    }
    return null;
  }

  private long before(long site, int lead) {
    Section section = program.image().sectionAt(site);
    return section == null ? site : Math.max(section.start(), site - lead);
  }
}
