package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.room.Room;
import dsotool.emulator.ps2.room.RoomRegistry;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers the requests that list, make, enter and preview rooms. */
final class RoomHandler {

  private static final int MAX_PASSWORD = 64;

  private final RoomRegistry roomRegistry;
  private final Challenges challenges;
  private final LoginThrottle throttle;

  RoomHandler(RoomRegistry roomRegistry, Challenges challenges, LoginThrottle throttle) {
    this.roomRegistry = roomRegistry;
    this.challenges = challenges;
    this.throttle = throttle;
  }

  /** Only the topics that are named change. That 0 turns one off is a guess. */
  void subscribe(Request request, LobbyClient client) {
    TagFields fields = request.fields();
    for (LobbyPlayer.Topic topic : LobbyPlayer.Topic.values()) {
      if (fields.number(topic.name()) != 0) {
        client.topics.add(topic);
      } else if (fields.has(topic.name())) {
        client.topics.remove(topic);
      }
    }
    request.reply(new TagWriter().number("MORE", 0).number("SLOTS", Personas.PER_ACCOUNT));
    LobbyPlayer player = client.player;
    if (player != null && fields.has("ROOMS")) {
      roomRegistry.listRooms(player);
    }
    if (player != null && fields.has("USERS")) {
      roomRegistry.listUsers(player);
    }
  }

  void move(Request request, LobbyPlayer player) {
    // The console believes even a refusal's IDENT, and takes its absence for no room.
    request.ifRefusedSay(() -> RoomRegistry.describe(player.room().orElse(null)));
    // A whole room hears of each move, so moves count as chat.
    request.atChatPace(
        () -> {
          String name = request.fields().text("NAME");
          Room room = name.isEmpty() ? null : named(name);
          if (Objects.equals(room, player.room().orElse(null))) {
            roomRegistry.move(request, player, room);
          } else if (room != null && room.isLocked()) {
            knock(request, player, room);
          } else {
            enter(request, player, room);
          }
        });
  }

  void create(Request request, LobbyPlayer maker) {
    String name = FormChecks.roomName(request.required("NAME"));
    int asked = request.fields().number("MAX");
    int limit =
        asked <= 0 ? RoomRegistry.ROOM_CAPACITY : Math.min(asked, RoomRegistry.ROOM_CAPACITY);
    request.atChatPace(
        () -> {
          roomRegistry.open(request, maker, name, request.text("PASS", MAX_PASSWORD), limit);
          challenges.withdraw(maker);
        });
  }

  void preview(Request request, LobbyPlayer reader) {
    Room room = named(request.required("NAME"));
    roomRegistry.preview(reader, room);
    request.reply(RoomRegistry.describe(room));
  }

  private void knock(Request request, LobbyPlayer player, Room room) {
    LoginThrottle.Target target = new LoginThrottle.Target(player.ip(), "room", room.id());
    request.at(
        throttle.reserve(target),
        () -> {
          // It may have closed during the wait.
          Refusal.NO_SUCH_ROOM.unless(named(room.name()).equals(room));
          Refusal.WRONG_PASSWORD.unless(room.opensWith(request.text("PASS", MAX_PASSWORD)));
          throttle.wasRight(target);
          enter(request, player, room);
        });
  }

  private void enter(Request request, LobbyPlayer player, @Nullable Room room) {
    Refusal.FULL.unless(room == null || !room.isFull());
    challenges.withdraw(player);
    roomRegistry.move(request, player, room);
  }

  private Room named(String name) {
    return roomRegistry.room(name).orElseThrow(Refusal.NO_SUCH_ROOM::exception);
  }
}
