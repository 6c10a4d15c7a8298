package dsotool.bot.replay.pc;

import dsotool.bot.replay.pc.ShownActors.Sighting;
import dsotool.captures.traffic.LruMap;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which live id stands for a recorded one. A pair, once made, holds. */
final class IdMap {
  private static final int MAX_KEPT = 10_000;

  /**
   * In world units. A look-alike that is further off may be another, with the right one to come.
   */
  private static final double NEAR = 3;

  private final LruMap<Id, Id> liveByRecorded = new LruMap<>(MAX_KEPT);
  private final LruMap<Id, Id> recordedByLive = new LruMap<>(MAX_KEPT);
  private final LruMap<Id, Boolean> missed = new LruMap<>(MAX_KEPT);
  private final ShownActors recorded;
  private final ShownActors live;

  IdMap(ShownActors recorded, ShownActors live) {
    this.recorded = recorded;
    this.live = live;
  }

  void pair(Id then, Id now) {
    liveByRecorded.put(then, now);
    recordedByLive.put(now, then);
  }

  /** Whether waiting could still bring a better counterpart. No id is worth waiting for twice. */
  boolean isPending(Id id) {
    return liveByRecorded.get(id) == null
        && missed.get(id) == null
        && recorded
            .of(id)
            .filter(model -> freeLike(model).noneMatch(each -> each.distanceTo(model) <= NEAR))
            .isPresent();
  }

  /** The nearest look-alike; of several in one place, the one shown at about the same turn. */
  Optional<Id> find(Id id) {
    Id known = liveByRecorded.get(id);
    if (known != null) {
      return Optional.of(known);
    }
    Optional<Id> nearest = recorded.of(id).flatMap(this::nearest).map(Sighting::id);
    nearest.ifPresentOrElse(found -> pair(id, found), () -> missed.put(id, true));
    return nearest;
  }

  private Optional<Sighting> nearest(Sighting model) {
    return freeLike(model)
        .min(
            Comparator.comparingDouble(model::distanceTo)
                .thenComparingLong(each -> Math.abs(each.turn() - model.turn())));
  }

  private Stream<Sighting> freeLike(Sighting model) {
    return live.like(model).filter(each -> recordedByLive.get(each.id()) == null);
  }
}
