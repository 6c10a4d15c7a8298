package dsotool.emulator.pc.view;

import dsotool.db.map.Point;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.ActorIds;
import dsotool.emulator.pc.world.MapInstance;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The actors that one client knows, and how many of each one's moves it has heard of. A Move is
 * made only when it is sent, so a slow client gets each actor's latest alone.
 *
 * <p>Moves are most of what a map does. Telling each subscriber of each would touch memory all over
 * the heap, so every client instead runs through these arrays once a tick.
 */
final class MoveTracker {
  /**
   * Beyond each distance, an actor's Moves come only once in so many ticks. A client extrapolates.
   */
  private static final double NEAR = 14;

  private static final int TICKS_BEYOND_NEAR = 4;
  private static final double FAR = 24;
  private static final int TICKS_BEYOND_FAR = 12;

  private static final int CROWD = 60;

  /** One actor's place in the arrays. */
  static class Entry {
    private int index;
  }

  private final MapInstance instance;
  private Entry[] entries = new Entry[16];
  private Actor[] actors = new Actor[16];
  private int[] ids = new int[16];
  private int[] heardOf = new int[16];
  private int[] sentAt = new int[16];
  private final BitSet slots = new BitSet();
  private int count;

  MoveTracker(MapInstance instance) {
    this.instance = instance;
  }

  boolean has(Actor actor) {
    return actor.isPresent() && slots.get(ActorIds.slotOf(actor.id()));
  }

  /** Whether the view holds a crowd, and this actor is not near. */
  boolean isLostInCrowd(int id, Point eye) {
    return count > CROWD && instance.squareDistance(id, eye) > NEAR * NEAR;
  }

  /** The client has just been told where the actor is. */
  void add(Entry entry, Actor actor) {
    if (count == ids.length) {
      entries = Arrays.copyOf(entries, 2 * count);
      actors = Arrays.copyOf(actors, 2 * count);
      ids = Arrays.copyOf(ids, 2 * count);
      heardOf = Arrays.copyOf(heardOf, 2 * count);
      sentAt = Arrays.copyOf(sentAt, 2 * count);
    }
    entry.index = count++;
    entries[entry.index] = entry;
    actors[entry.index] = actor;
    ids[entry.index] = actor.id();
    slots.set(ActorIds.slotOf(actor.id()));
    settle(entry);
  }

  void remove(Entry entry) {
    slots.clear(ActorIds.slotOf(ids[entry.index]));
    int last = --count;
    entries[entry.index] = entries[last];
    actors[entry.index] = actors[last];
    ids[entry.index] = ids[last];
    heardOf[entry.index] = heardOf[last];
    sentAt[entry.index] = sentAt[last];
    entries[last].index = entry.index;
    Arrays.fill(actors, last, last + 1, null);
  }

  /** No Move is owed for what the actor has done so far. */
  void settle(Entry entry) {
    heardOf[entry.index] = instance.movesOf(ids[entry.index]);
  }

  void sendOwed(Outgoing out, Point eye) {
    int tick = instance.tick();
    for (int i = 0; i < count; i++) {
      int moves = instance.movesOf(ids[i]);
      if (heardOf[i] != moves && tick - sentAt[i] >= ticksBetweenMoves(ids[i], eye)) {
        heardOf[i] = moves;
        sentAt[i] = tick;
        out.finalMove(actors[i], ids[i], tick);
      }
    }
  }

  private int ticksBetweenMoves(int id, Point eye) {
    double square = instance.squareDistance(id, eye);
    return square <= NEAR * NEAR ? 0 : square <= FAR * FAR ? TICKS_BEYOND_NEAR : TICKS_BEYOND_FAR;
  }
}
