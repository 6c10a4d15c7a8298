package dsotool.captures.diff;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.protocol.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The outcome of comparing two captures.
 *
 * @param first the earliest differences, in order
 * @param total how many there are in all
 * @param pairs how many connections had a partner
 * @param compared how many messages had one
 */
public record Comparison(List<Difference> first, long total, int pairs, long compared) {

  public static Comparison of(Spool a, Spool b, DiffRules rules, int limit) {
    Map<Conversation, Conversation> partners = Pairing.between(a, b);
    Earliest earliest = new Earliest(limit);
    long compared = 0;
    for (Conversation left : a.conversations()) {
      Conversation right = partners.get(left);
      if (right == null) {
        earliest.add(unpaired(left, Difference.Kind.ONLY_IN_A));
        continue;
      }
      for (Side from : Side.values()) {
        Cursor inA = new Cursor(a.messages(left, from), rules);
        Cursor inB = new Cursor(b.messages(right, from), rules);
        compared += new Alignment(inA, inB, left.firstFrame(), rules, earliest::add).run();
      }
    }
    Set<Conversation> taken = new HashSet<>(partners.values());
    for (Conversation right : b.conversations()) {
      if (!taken.contains(right)) {
        earliest.add(unpaired(right, Difference.Kind.ONLY_IN_B));
      }
    }
    return new Comparison(List.copyOf(earliest.kept), earliest.total, partners.size(), compared);
  }

  private static Difference unpaired(Conversation alone, Difference.Kind kind) {
    Difference.Place place =
        new Difference.Place(alone.number(), alone.firstFrame(), Captured.UNORDERED, 0);
    return kind == Difference.Kind.ONLY_IN_A
        ? new Difference(
            kind, alone.tier(), null, "connection", place, null, List.of(), alone.firstFrame())
        : new Difference(
            kind, alone.tier(), null, "connection", null, place, List.of(), Long.MAX_VALUE);
  }

  /** Keeps the few that come first, of however many. */
  private static final class Earliest {
    final List<Difference> kept = new ArrayList<>();
    final int limit;
    long total;

    Earliest(int limit) {
      this.limit = limit;
    }

    void add(Difference difference) {
      total++;
      int at = kept.size();
      while (at > 0 && kept.get(at - 1).order() > difference.order()) {
        at--;
      }
      kept.add(at, difference);
      if (kept.size() > limit) {
        kept.remove(limit);
      }
    }
  }
}
