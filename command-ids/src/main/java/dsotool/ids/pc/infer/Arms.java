package dsotool.ids.pc.infer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Joins what follows each group of a choice into one list, with conditions where they differ. */
final class Arms {
  private record Joined(Item item, BitSet arms) {}

  private List<Joined> joined = new ArrayList<>();

  private Arms() {}

  static List<Item> join(List<List<Item>> arms, Function<BitSet, Item.Term> termFor) {
    Arms all = new Arms();
    for (int arm = 0; arm < arms.size(); arm++) {
      all.add(arms.get(arm), arm);
    }
    for (Joined each : all.joined) {
      if (each.arms.cardinality() < arms.size()) {
        each.item.terms =
            Stream.concat(Stream.of(termFor.apply(each.arms)), each.item.terms.stream()).toList();
      }
    }
    return all.joined.stream().map(Joined::item).toList();
  }

  /** Any pairing of like items is right. The best one keeps together what the code reads once. */
  private void add(List<Item> items, int arm) {
    int[][] best = new int[joined.size() + 1][items.size() + 1];
    for (int i = joined.size() - 1; i >= 0; i--) {
      for (int j = items.size() - 1; j >= 0; j--) {
        int score = scoreOf(joined.get(i).item, items.get(j));
        best[i][j] =
            Math.max(
                score == 0 ? 0 : score + best[i + 1][j + 1],
                Math.max(best[i + 1][j], best[i][j + 1]));
      }
    }
    List<Joined> result = new ArrayList<>();
    Map<Item, Item> twins = new HashMap<>();
    int i = 0;
    int j = 0;
    while (i < joined.size() || j < items.size()) {
      if (j == items.size()
          || (i < joined.size()
              && best[i][j] == best[i + 1][j]
              && !(best[i][j] == best[i][j + 1] && joined.get(i).item.read().inTrailer()))) {
        result.add(joined.get(i++));
        continue;
      }
      Item item = items.get(j);
      item.walk().forEach(each -> each.terms = renamed(each.terms, twins));
      boolean isPaired = i < joined.size() && best[i][j] != best[i][j + 1];
      Joined own = new Joined(item, new BitSet());
      if (isPaired) {
        result.add(joined.get(i++));
        own =
            unite(result.get(result.size() - 1).item, item, twins)
                ? result.remove(result.size() - 1)
                : own;
      }
      own.arms.set(arm);
      result.add(own);
      j++;
    }
    joined = result;
  }

  private static int scoreOf(Item one, Item other) {
    if (!one.hasShapeOf(other) || one.terms.size() != other.terms.size()) {
      return 0;
    }
    boolean isSameMember = one.read().member() >= 0 && one.read().member() == other.read().member();
    return one.read().site() == other.read().site() || isSameMember
        ? 4
        : one.groups.size() == other.groups.size() ? 2 : 1;
  }

  /** Makes one item stand for another of its shape, if their conditions are the same. */
  private static boolean unite(Item kept, Item twin, Map<Item, Item> twins) {
    List<Item> keptParts = kept.walk().toList();
    List<Item> twinParts = twin.walk().toList();
    Map<Item, Item> parts = new HashMap<>();
    for (int i = 0; i < keptParts.size(); i++) {
      parts.put(twinParts.get(i), keptParts.get(i));
      if (!renamed(twinParts.get(i).terms, parts).equals(keptParts.get(i).terms)) {
        return false;
      }
    }
    parts.forEach(
        (part, keptPart) -> {
          keptPart.groups =
              Stream.concat(keptPart.groups.stream(), part.groups.stream()).distinct().toList();
          keptPart.isOpen &= part.isOpen;
        });
    twins.putAll(parts);
    return true;
  }

  private static List<Item.Term> renamed(List<Item.Term> terms, Map<Item, Item> twins) {
    return terms.stream()
        .map(
            term ->
                new Item.Term(
                    twins.getOrDefault(term.field(), term.field()),
                    term.values(),
                    term.isNegated()))
        .toList();
  }
}
