package dsotool.emulator.pc.view;

import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.ActorIds;
import dsotool.emulator.pc.world.MapInstance;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The actors that one client knows, and how many of each one's moves it has heard of. A Move is
 * made only when it is sent, so a slow client gets each actor's latest alone.
 *
 * <p>Moves are most of what a map does. Telling each watcher of each would touch memory all over
 * the heap, so every client instead runs through these arrays once a tick.
 */
final class MoveTracker {
  /** One actor's place in the arrays. */
  static class Seat {
    private int index;
  }

  private final MapInstance instance;
  private Seat[] seats = new Seat[16];
  private Actor[] actors = new Actor[16];
  private int[] ids = new int[16];
  private int[] heardOf = new int[16];
  private final BitSet slots = new BitSet();
  private int count;

  MoveTracker(MapInstance instance) {
    this.instance = instance;
  }

  boolean has(Actor actor) {
    return actor.isPresent() && slots.get(ActorIds.slotOf(actor.id()));
  }

  /** The client has just been told where the actor is. */
  void add(Seat seat, Actor actor) {
    if (count == ids.length) {
      seats = Arrays.copyOf(seats, 2 * count);
      actors = Arrays.copyOf(actors, 2 * count);
      ids = Arrays.copyOf(ids, 2 * count);
      heardOf = Arrays.copyOf(heardOf, 2 * count);
    }
    seat.index = count++;
    seats[seat.index] = seat;
    actors[seat.index] = actor;
    ids[seat.index] = actor.id();
    slots.set(ActorIds.slotOf(actor.id()));
    settle(seat);
  }

  void remove(Seat seat) {
    slots.clear(ActorIds.slotOf(ids[seat.index]));
    int last = --count;
    seats[seat.index] = seats[last];
    actors[seat.index] = actors[last];
    ids[seat.index] = ids[last];
    heardOf[seat.index] = heardOf[last];
    seats[last].index = seat.index;
    Arrays.fill(actors, last, last + 1, null);
  }

  /** No Move is owed for what the actor has done so far. */
  void settle(Seat seat) {
    heardOf[seat.index] = instance.movesOf(ids[seat.index]);
  }

  void sendOwed(Outgoing out) {
    int tick = instance.tick();
    for (int i = 0; i < count; i++) {
      int moves = instance.movesOf(ids[i]);
      if (heardOf[i] != moves) {
        heardOf[i] = moves;
        out.finalMove(actors[i], ids[i], tick);
      }
    }
  }
}
