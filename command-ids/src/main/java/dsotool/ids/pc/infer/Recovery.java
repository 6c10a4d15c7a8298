package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Runner;
import dsotool.ids.pc.decoder.Unresolved;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Recovers one command's layout, and reports it only if it passes the guards. Replay: the decoder
 * reads random messages exactly as the layout says. Coverage: each call that can reach a read has
 * run. Globals: it reads the same when the variables that start-up might set have other values.
 */
public final class Recovery {
  private static final int DRAWS = 60;
  private static final int DRAWS_WITH_A_CHOICE = 300;
  private static final int DRAWS_WITH_OTHER_GLOBALS = 12;
  private static final long[] OTHER_GLOBALS = {1, 100};
  private static final int MAX_ATTEMPTS = 8;

  /** Two fields may be refused together that are accepted apart, such as two equal keys. */
  private static final int DRAWS_FOR_EACH_ACCEPTED = 20;

  private final Trials trials;
  private final Random random = new Random(1);
  private final Map<Long, Set<Long>> suspects = new HashMap<>();

  private Recovery(Trials trials) {
    this.trials = trials;
  }

  /**
   * The body's items, and then the trailer's, of which the first is the actor.
   *
   * @param runners one for each convention that the client may have
   * @throws Unresolved with the reason
   */
  public static List<Item> of(List<Runner> runners, long vtable) {
    Trials trials = new Trials(runners.get(0), vtable);
    try {
      return new Recovery(trials).recover();
    } catch (Unresolved e) {
      if (runners.size() == 1) {
        throw e;
      }
      return of(runners.subList(1, runners.size()), vtable);
    }
  }

  private List<Item> recover() {
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      List<Item> items = new Inference(trials, suspects).items();
      if (replays(items, false) && (trials.missedCall().isEmpty() || replays(items, true))) {
        trials
            .missedCall()
            .ifPresent(
                site -> {
                  throw new Unresolved(
                      "no message was found that reaches the read at 0x%x".formatted(site));
                });
        if (trials.hasEmptyRead()) {
          throw new Unresolved("the width of one of its reads is not in the file");
        }
        requireActorFirst(items);
        return items;
      }
    }
    throw unexplained();
  }

  /** False if a message was read otherwise, and a field was found that may explain it. */
  private boolean replays(List<Item> items, boolean hasLongLists) {
    boolean hasChoice =
        items.stream()
            .flatMap(Item::walk)
            .anyMatch(item -> !item.isList() && item.width() > 1 && item.groups.size() > 1);
    int wanted = hasChoice || hasLongLists ? DRAWS_WITH_A_CHOICE : DRAWS;
    int accepted = 0;
    for (int drawn = 0; accepted < wanted; drawn++) {
      if (drawn == wanted * DRAWS_FOR_EACH_ACCEPTED) {
        throw new Unresolved("it refuses nearly all messages of the layout that it seems to have");
      }
      Draw draw = new Draw(items, random, hasLongLists);
      Run run = trials.run(draw.values());
      int departure = draw.departureOf(run);
      // A decoder that gathers its failures reads on out of step after one.
      if (departure >= 0 && (run.isAccepted() || departure < trials.readsBeforeFailure(run))) {
        blame(draw, run, departure, items);
        return false;
      }
      if (run.isAccepted() && accepted++ < DRAWS_WITH_OTHER_GLOBALS && run.readGlobal()) {
        for (long other : OTHER_GLOBALS) {
          if (draw.departureOf(trials.runWithGlobals(draw.values(), other)) >= 0) {
            throw new Unresolved("what it reads depends on a variable that is set at run time");
          }
        }
      }
    }
    return true;
  }

  /** Finds a field that matters only together with a later one, and so showed no effect alone. */
  private void blame(Draw draw, Run run, int departure, List<Item> items) {
    Set<Item> tested =
        items.stream()
            .flatMap(Item::walk)
            .flatMap(item -> item.terms.stream())
            .map(Item.Term::field)
            .collect(Collectors.toSet());
    for (boolean amongTested : List.of(false, true)) {
      for (int i = Math.min(departure, draw.steps().size()) - 1; i >= 0; i--) {
        Item item = draw.steps().get(i).item();
        if (item == null || item.isList() || tested.contains(item) != amongTested) {
          continue;
        }
        if (amongTested
            ? suspects.putIfAbsent(item.read().site(), new HashSet<>()) == null
            : explains(draw, i, item, departure)
                && suspects
                    .computeIfAbsent(item.read().site(), site -> new HashSet<>())
                    .add(run.read(i).value())) {
          return;
        }
      }
    }
    throw unexplained();
  }

  private boolean explains(Draw draw, int index, Item item, int departure) {
    long[] values = draw.values();
    values[index] = item.read().value();
    Run run = trials.run(values);
    return draw.departureOf(run) != departure && run.size() >= departure;
  }

  private static void requireActorFirst(List<Item> items) {
    List<Item> trailer = items.stream().dropWhile(item -> !item.read().inTrailer()).toList();
    if (!trailer.isEmpty()
        && (trailer.get(0).width() != Integer.SIZE
            || trailer.get(0).isList()
            || !trailer.get(0).terms.isEmpty()
            || trailer.stream().anyMatch(item -> !item.read().inTrailer()))) {
      throw new Unresolved("what follows its body does not start with an actor");
    }
  }

  private static Unresolved unexplained() {
    return new Unresolved("it reads some messages in a way that no layout was found for");
  }
}
