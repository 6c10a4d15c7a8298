package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.line.Refusal;
import dsotool.emulator.ps2.line.Request;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.room.Hall;
import dsotool.emulator.ps2.room.Player;
import dsotool.emulator.ps2.room.Room;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers the requests that list, make, enter and preview rooms. */
final class RoomDesk {

  private static final int MAX_PASSWORD = 64;

  private final Hall hall;
  private final Challenges challenges;
  private final Guesses guesses;

  RoomDesk(Hall hall, Challenges challenges, Guesses guesses) {
    this.hall = hall;
    this.challenges = challenges;
    this.guesses = guesses;
  }

  /** Only the topics that are named change. That 0 turns one off is a guess. */
  void subscribe(Request request, Visitor visitor) {
    TagFields fields = request.fields();
    for (Player.Topic topic : Player.Topic.values()) {
      if (fields.number(topic.name()) != 0) {
        visitor.topics.add(topic);
      } else if (fields.has(topic.name())) {
        visitor.topics.remove(topic);
      }
    }
    request.reply(new TagWriter().number("MORE", 0).number("SLOTS", Personas.PER_ACCOUNT));
    Player player = visitor.player;
    if (player != null && fields.has("ROOMS")) {
      hall.listRooms(player);
    }
    if (player != null && fields.has("USERS")) {
      hall.listUsers(player);
    }
  }

  void move(Request request, Player player) {
    // The console believes even a refusal's IDENT, and takes its absence for no room.
    request.ifRefusedSay(() -> Hall.describe(player.room().orElse(null)));
    // A whole room hears of each move, so moves count as chat.
    request.atChatPace(
        () -> {
          String name = request.fields().text("NAME");
          Room room = name.isEmpty() ? null : named(name);
          if (Objects.equals(room, player.room().orElse(null))) {
            hall.move(request, player, room);
          } else if (room != null && room.isLocked()) {
            knock(request, player, room);
          } else {
            enter(request, player, room);
          }
        });
  }

  void create(Request request, Player maker) {
    String name = Forms.roomName(request.required("NAME"));
    int asked = request.fields().number("MAX");
    int limit = asked <= 0 ? Hall.ROOM_CAPACITY : Math.min(asked, Hall.ROOM_CAPACITY);
    request.atChatPace(
        () -> {
          hall.open(request, maker, name, request.text("PASS", MAX_PASSWORD), limit);
          challenges.withdraw(maker);
        });
  }

  void preview(Request request, Player reader) {
    Room room = named(request.required("NAME"));
    hall.preview(reader, room);
    request.reply(Hall.describe(room));
  }

  private void knock(Request request, Player player, Room room) {
    Guesses.Target target = new Guesses.Target(player.ip(), "room", room.id());
    request.at(
        guesses.reserve(target),
        () -> {
          // It may have closed during the wait.
          Refusal.NO_SUCH_ROOM.unless(named(room.name()).equals(room));
          Refusal.WRONG_PASSWORD.unless(room.opensWith(request.text("PASS", MAX_PASSWORD)));
          guesses.wasRight(target);
          enter(request, player, room);
        });
  }

  private void enter(Request request, Player player, @Nullable Room room) {
    Refusal.FULL.unless(room == null || !room.isFull());
    challenges.withdraw(player);
    hall.move(request, player, room);
  }

  private Room named(String name) {
    return hall.room(name).orElseThrow(Refusal.NO_SUCH_ROOM::exception);
  }
}
