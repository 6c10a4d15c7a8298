package dsotool.ids.ps2;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import dsotool.ids.ps2.Ps2Ids.Receiver;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Gathers sites into ids, and orders these by shape and by use. */
final class Ranking {
  private static final int IDS_OF_A_RECEIVER = 3;
  private static final int RECEIVER_BONUS = 3;
  private static final Comparator<FourLetterId> BEST_FIRST =
      comparingInt(FourLetterId::score).reversed().thenComparing(FourLetterId::name);

  private final Map<Long, Set<String>> idsByReceiver = new TreeMap<>();

  private Ranking(Collection<Site> sites) {
    for (Site site : sites) {
      for (long callee : looksLikeAnId(site) ? site.callees() : Set.<Long>of()) {
        idsByReceiver
            .computeIfAbsent(callee, key -> new TreeSet<>())
            .add(IdShape.letters(site.value()));
      }
    }
    idsByReceiver.values().removeIf(ids -> ids.size() < IDS_OF_A_RECEIVER);
  }

  static Ps2Ids of(Collection<Site> sites) {
    Ranking ranking = new Ranking(sites);
    List<FourLetterId> ids = new ArrayList<>();
    List<FourLetterId> noise = new ArrayList<>();
    for (List<Site> same : sites.stream().collect(groupingBy(Site::value)).values()) {
      List<Site> telling = same.stream().filter(Ranking::looksLikeAnId).toList();
      (telling.isEmpty() ? noise : ids).add(ranking.gather(telling.isEmpty() ? same : telling));
    }
    return new Ps2Ids(
        ids.stream().sorted(BEST_FIRST).toList(),
        noise.stream().sorted(BEST_FIRST).toList(),
        ranking.receivers());
  }

  private static boolean looksLikeAnId(Site site) {
    return IdShape.of(site.value()) != IdShape.OTHER && !site.isNoise();
  }

  private FourLetterId gather(List<Site> sites) {
    int value = sites.get(0).value();
    List<Use> uses = union(sites, Site::uses);
    List<Long> callees = union(sites, Site::callees);
    int score =
        weightOf(IdShape.of(value))
            + uses.stream().mapToInt(Use::weight).sum()
            + (callees.stream().anyMatch(idsByReceiver::containsKey) ? RECEIVER_BONUS : 0);
    return new FourLetterId(value, score, uses, union(sites, s -> Set.of(s.address())), callees);
  }

  private static int weightOf(IdShape shape) {
    return switch (shape) {
      case PUSH -> 6;
      case LOBBY -> 2;
      case BUDDY -> 1;
      case OTHER -> 0;
    };
  }

  private static <T> List<T> union(List<Site> sites, Function<Site, Set<T>> part) {
    return sites.stream().flatMap(site -> part.apply(site).stream()).distinct().sorted().toList();
  }

  private List<Receiver> receivers() {
    return idsByReceiver.entrySet().stream()
        .map(entry -> new Receiver(entry.getKey(), List.copyOf(entry.getValue())))
        .sorted(comparingInt(receiver -> -receiver.ids().size()))
        .toList();
  }
}
