package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.rule.Rules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Keeps each player's view up to date, so that a player hears only of what is near, and of only so
 * many.
 */
final class Visibility {
  /** Players take turns, so that the work is spread over this many ticks. */
  private static final int PERIOD = 10;

  /**
   * How many of one kind a client is shown. In a full view, the farthest gives way to one that is
   * less than half as far. Each change costs a description, so there are only so many, every so
   * many looks.
   */
  private record Quota(
      Class<? extends Actor> kind, Grid grid, int most, int swaps, int looksBetweenSwaps) {}

  private record Candidate(Actor actor, double squareDistance) implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      return Double.compare(squareDistance, other.squareDistance);
    }
  }

  private final MapState state;
  private final List<Quota> quotas;

  /** The slots of the actors that the looking player has in view already. */
  private final BitSet seen = new BitSet();

  Visibility(MapState state) {
    this.state = state;
    quotas =
        List.of(
            new Quota(Creature.class, state.creatureGrid, Rules.CREATURES_SHOWN, 8, 1),
            new Quota(Player.class, state.playerGrid, Rules.PLAYERS_SHOWN + 1, 1, 4));
  }

  void tick() {
    for (int i = Math.floorMod(state.tick(), PERIOD); i < state.players.size(); i += PERIOD) {
      look(state.players.get(i));
    }
  }

  void forget(Player player) {
    while (player.inView.size() > 0) {
      player.inView.get(0).end();
    }
  }

  private void look(Player player) {
    seen.clear();
    // The scores of a match may name only actors that the client knows.
    boolean seesEveryPlayer = player.company().seat().isPresent();
    for (int i = player.inView.size() - 1; i >= 0; i--) {
      int id = player.inView.id(i);
      if (state.positions.isWithin(id, player.position, Rules.SIGHT_LOST)
          || (seesEveryPlayer && player.inView.get(i).actor() instanceof Player)) {
        seen.set(ActorIds.slotOf(id));
      } else {
        player.inView.get(i).lose();
      }
    }
    for (Player other : seesEveryPlayer ? state.players : List.<Player>of()) {
      if (!seen.get(ActorIds.slotOf(other.id))) {
        seen.set(ActorIds.slotOf(other.id));
        show(player, other);
      }
    }
    for (Quota quota : quotas) {
      int room = quota.most - countInView(player, quota);
      List<Actor> unseen = room > 0 ? unseen(player, quota, Rules.SIGHT) : List.of();
      if (unseen.size() > room) {
        unseen = nearest(player, unseen, room);
      }
      unseen.forEach(actor -> show(player, actor));
      if (room == 0 && (state.tick() / PERIOD + player.id) % quota.looksBetweenSwaps == 0) {
        swap(player, quota);
      }
    }
  }

  private void swap(Player player, Quota quota) {
    Subscription farthest = farthest(player, quota);
    double reach = distance(player, farthest.actor()) / 2;
    for (Actor newcomer : nearest(player, unseen(player, quota, reach), quota.swaps)) {
      farthest = farthest(player, quota);
      if (distance(player, newcomer) >= distance(player, farthest.actor()) / 2) {
        return;
      }
      farthest.lose();
      show(player, newcomer);
    }
  }

  private static void show(Player player, Actor actor) {
    new Subscription(player, actor, player.view.noticed(actor)).begin();
  }

  private List<Actor> unseen(Player player, Quota quota, double reach) {
    List<Actor> found = new ArrayList<>();
    quota.grid.visit(
        player.position,
        reach,
        (id, actor) -> {
          if (!seen.get(ActorIds.slotOf(id)) && actor.isAlive()) {
            found.add(actor);
          }
          return true;
        });
    return found;
  }

  /** A heap, since only a few of hundreds are wanted. */
  private List<Actor> nearest(Player player, List<Actor> actors, int count) {
    List<Candidate> candidates = new ArrayList<>(actors.size());
    for (Actor actor : actors) {
      candidates.add(
          new Candidate(actor, state.positions.squareDistance(actor.id, player.position)));
    }
    PriorityQueue<Candidate> heap = new PriorityQueue<>(candidates);
    List<Actor> nearest = new ArrayList<>(count);
    while (nearest.size() < count && !heap.isEmpty()) {
      nearest.add(heap.remove().actor);
    }
    return nearest;
  }

  private static int countInView(Player player, Quota quota) {
    return quota.kind == Player.class
        ? player.playersInView
        : player.inView.size() - player.playersInView;
  }

  private Subscription farthest(Player player, Quota quota) {
    int farthest = 0;
    double most = -1;
    for (int i = 0; i < player.inView.size(); i++) {
      double square = state.positions.squareDistance(player.inView.id(i), player.position);
      if (square > most && quota.kind.isInstance(player.inView.get(i).actor())) {
        farthest = i;
        most = square;
      }
    }
    return player.inView.get(farthest);
  }

  private static double distance(Player player, Actor actor) {
    return player.position.distanceTo(actor.position);
  }
}
