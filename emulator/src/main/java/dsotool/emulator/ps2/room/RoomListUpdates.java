package dsotool.emulator.ps2.room;

import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps everyone's room list up to date. Telling thousands of each move at once would stall the
 * lobby, so changes are gathered into rounds, and a round goes out a few consoles at a time.
 */
final class RoomListUpdates {
  private static final Duration BETWEEN_ROUNDS = Duration.ofMillis(500);
  private static final Duration BETWEEN_BATCHES = Duration.ofMillis(4);
  private static final int BATCH = 16;

  private final Scheduler scheduler;
  private final Collection<LobbyPlayer> everyone;
  private final Set<Room> openedOrClosed = new LinkedHashSet<>();
  private final Set<Room> recounted = new LinkedHashSet<>();
  private boolean busy;

  /** {@code everyone} is a live view. */
  RoomListUpdates(Scheduler scheduler, Collection<LobbyPlayer> everyone) {
    this.scheduler = scheduler;
    this.everyone = everyone;
  }

  void openedOrClosed(Room room) {
    openedOrClosed.add(room);
    wake();
  }

  void recounted(Room room) {
    recounted.add(room);
    wake();
  }

  private void wake() {
    if (!busy) {
      busy = true;
      scheduler.after(Duration.ZERO, this::startRound);
    }
  }

  private void startRound() {
    recounted.removeAll(openedOrClosed);
    List<byte[]> frames = new ArrayList<>();
    openedOrClosed.forEach(
        room -> frames.add(room.isAbandoned() ? Pushes.roomClosed(room) : room.row()));
    frames.addAll(Pushes.headCounts(List.copyOf(recounted)));
    openedOrClosed.clear();
    recounted.clear();
    busy = !frames.isEmpty();
    if (busy) {
      deliver(frames, List.copyOf(everyone).iterator());
    }
  }

  private void deliver(List<byte[]> frames, Iterator<LobbyPlayer> readers) {
    for (int sent = 0; sent < BATCH && readers.hasNext(); sent++) {
      LobbyPlayer reader = readers.next();
      frames.forEach(frame -> reader.push(LobbyPlayer.Topic.ROOMS, frame));
    }
    if (readers.hasNext()) {
      scheduler.after(BETWEEN_BATCHES, () -> deliver(frames, readers));
    } else {
      scheduler.after(BETWEEN_ROUNDS, this::startRound);
    }
  }
}
