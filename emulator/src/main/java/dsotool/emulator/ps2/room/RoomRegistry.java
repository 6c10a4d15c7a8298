package dsotool.emulator.ps2.room;

import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.TagWriter;
import dsotool.protocol.time.Scheduler;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everyone who is signed in, and the rooms. Names ignore case. */
public final class RoomRegistry {
  public static final int ROOM_CAPACITY = 50;

  private static final List<String> PERMANENT_ROOMS = List.of("E.East", "W.West", "B.Beginner");
  private static final int MAX_ROOMS = 200;

  private static final int FIRST_PLAYERS_ROOM_ID = 1000;

  /** The console keeps no more of a name in its list, and then asks for the room by that. */
  private static final int NAME_KEPT = 31;

  private final Map<String, LobbyPlayer> players = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Sorted, since the game's browser expects each category's rooms together. */
  private final Map<String, Room> rooms =
      new TreeMap<>(
          Comparator.comparing(
              name -> name.substring(0, Math.min(name.length(), NAME_KEPT)),
              String.CASE_INSENSITIVE_ORDER));

  private final RoomListUpdates listUpdates;

  /** Ids start at 1, since 0 means no room. */
  private int lastRoomId;

  public RoomRegistry(Scheduler scheduler) {
    listUpdates = new RoomListUpdates(scheduler, players.values());
    PERMANENT_ROOMS.forEach(name -> add(name, Room.NO_HOST, "", ROOM_CAPACITY));
    lastRoomId = FIRST_PLAYERS_ROOM_ID - 1;
  }

  public boolean isEmpty() {
    return players.isEmpty();
  }

  public Optional<LobbyPlayer> player(String name) {
    return Optional.ofNullable(players.get(name));
  }

  public List<LobbyPlayer> players() {
    return List.copyOf(players.values());
  }

  /** Says a line to everyone, in the server's name. */
  public void announce(String text) {
    byte[] message = Pushes.message("Server", text, Flags.BROADCAST);
    players.values().forEach(player -> player.push(LobbyPlayer.Topic.MESGS, message));
  }

  public Optional<Room> room(String name) {
    return Optional.ofNullable(rooms.get(name));
  }

  public void admit(LobbyPlayer player) {
    players.put(player.name(), player);
    player.session().send(Pushes.whereabouts(player, null));
  }

  public void dismiss(LobbyPlayer player) {
    leaveRoom(player);
    players.remove(player.name(), player);
  }

  public void listRooms(LobbyPlayer reader) {
    rooms.values().forEach(room -> reader.push(LobbyPlayer.Topic.ROOMS, room.row()));
  }

  public void listUsers(LobbyPlayer reader) {
    reader.room().ifPresent(room -> listUsers(reader, room));
  }

  /** Makes a room and moves its maker in. */
  public void open(Request request, LobbyPlayer maker, String name, String password, int limit) {
    Refusal.NAME_TAKEN.unless(!rooms.containsKey(name));
    Refusal.FULL.unless(rooms.size() < MAX_ROOMS);
    Room room = add(name, maker.name(), password, limit);
    listUpdates.openedOrClosed(room);
    request.reply(relocate(maker, room));
    // The maker cannot wait for the listUpdates: the next push puts it into this room.
    maker.session().send(room.row());
    showRoom(maker, room);
  }

  /** Moves a player into a room, or with null out of any. */
  public void move(Request request, LobbyPlayer player, @Nullable Room room) {
    request.reply(relocate(player, room));
    showRoom(player, room);
  }

  /** Shows a room from outside. The game draws the preview only while it believes itself inside. */
  public void preview(LobbyPlayer reader, Room room) {
    if (reader.room == null) {
      endPreview(reader);
      reader.previewing = true;
      reader.session().send(Pushes.whereabouts(reader, room));
      if (!room.isLocked()) {
        listUsers(reader, room);
      }
    }
  }

  /** The fields by which a reply names a room, or none. */
  public static TagWriter describe(@Nullable Room room) {
    return new TagWriter()
        .number("IDENT", room == null ? 0 : room.id())
        .text("NAME", room == null ? "" : room.name())
        .number("COUNT", room == null ? 0 : room.count())
        .flags("FLAGS", room == null ? Flags.NONE : room.flags());
  }

  private Room add(String name, String host, String password, int limit) {
    Room room = new Room(++lastRoomId, name, host, password, limit);
    rooms.put(name, room);
    return room;
  }

  /** Tells everyone else, and returns the mover's reply. */
  private TagWriter relocate(LobbyPlayer player, @Nullable Room room) {
    endPreview(player);
    Room left = player.room;
    if (Objects.equals(left, room)) {
      return describe(room);
    }
    leaveRoom(player);
    if (room != null) {
      player.room = room;
      room.members.add(player);
      player.showChange();
      listUpdates.recounted(room);
    }
    TagWriter reply = describe(room);
    return left == null ? reply : reply.number("LIDENT", left.id()).number("LCOUNT", left.count());
  }

  private void leaveRoom(LobbyPlayer player) {
    Room room = player.room;
    if (room == null) {
      return;
    }
    player.room = null;
    room.members.remove(player);
    byte[] removal = Pushes.userLeft(player, room);
    room.members.forEach(member -> member.push(LobbyPlayer.Topic.USERS, removal));
    if (room.isAbandoned()) {
      rooms.remove(room.name());
      listUpdates.openedOrClosed(room);
    } else {
      listUpdates.recounted(room);
    }
  }

  /** Otherwise a console that joins the room it previewed would keep the preview's stale rows. */
  private static void endPreview(LobbyPlayer player) {
    if (player.previewing) {
      player.previewing = false;
      player.session().send(Pushes.whereabouts(player, null));
    }
  }

  private static void showRoom(LobbyPlayer player, @Nullable Room room) {
    player.session().send(Pushes.whereabouts(player, room));
    if (room != null) {
      listUsers(player, room);
    }
  }

  private static void listUsers(LobbyPlayer reader, Room room) {
    room.membersBut(reader)
        .forEach(
            member -> reader.push(LobbyPlayer.Topic.USERS, member.row().frame("+usr").toBytes()));
  }
}
