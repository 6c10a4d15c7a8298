package dsotool.captures.pc;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.pc.message.BuildChoice;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the build of a connection that no hello names: the one that reads most of it whole. */
public final class BuildFinder {
  private static final int MAX_CONNECTIONS = 100_000;

  /** After so many messages, only those that the best build fails on are tried under the others. */
  private static final int SAMPLE = 1000;

  private static final class Score {
    final Map<PcGrammar, Long> wholeParts = new HashMap<>();
    long messages;

    long of(PcGrammar grammar) {
      return wholeParts.getOrDefault(grammar, 0L);
    }
  }

  private final LruMap<Integer, Score> byConnection = new LruMap<>(MAX_CONNECTIONS);
  private final Score overall = new Score();
  private final Grammars grammars;
  private @Nullable Predicate<BuildFinder> lookAhead;
  private @Nullable PcGrammar firstNamed;
  private boolean hasSeenAll;

  /** Goes by the messages so far, as it must in a stream. */
  public BuildFinder(BuildChoice builds) {
    grammars = new Grammars(builds);
  }

  /**
   * Goes by later messages too.
   *
   * @param lookAhead decodes the capture with this finder, and says whether that was all of it. It
   *     is run once, and only if a connection lacks its hello
   */
  public BuildFinder(BuildChoice builds, Predicate<BuildFinder> lookAhead) {
    this(builds);
    this.lookAhead = lookAhead;
  }

  public Grammars grammars() {
    return grammars;
  }

  void named(PcGrammar grammar) {
    firstNamed = firstNamed == null ? grammar : firstNamed;
  }

  /** {@code lastNamed} is the build of the latest hello on any connection. It settles a tie. */
  PcGrammar find(Captured message, @Nullable PcGrammar lastNamed) {
    Predicate<BuildFinder> pending = lookAhead;
    if (pending != null) {
      lookAhead = null;
      hasSeenAll = pending.test(this);
    }
    Score score = byConnection.obtain(message.conversation().number(), Score::new);
    if (!hasSeenAll
        && (++score.messages <= SAMPLE || !readsWhole(best(score, lastNamed), message))) {
      for (PcGrammar grammar : grammars.candidates()) {
        long whole = Grammars.wholeParts(read(grammar, message));
        score.wholeParts.merge(grammar, whole, Long::sum);
        overall.wholeParts.merge(grammar, whole, Long::sum);
      }
    }
    return best(score, lastNamed);
  }

  private PcGrammar best(Score score, @Nullable PcGrammar lastNamed) {
    PcGrammar named = lastNamed != null ? lastNamed : firstNamed;
    return Collections.max(
        grammars.candidates(),
        Comparator.comparingLong(score::of)
            .thenComparing(grammar -> grammar.equals(named))
            .thenComparingLong(overall::of));
  }

  private static boolean readsWhole(PcGrammar grammar, Captured message) {
    return read(grammar, message).parts().stream().allMatch(Part::complete);
  }

  private static Reading read(PcGrammar grammar, Captured message) {
    return grammar.read(message.from(), message.layer(), message.bits());
  }
}
