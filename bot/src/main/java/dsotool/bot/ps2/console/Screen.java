package dsotool.bot.ps2.console;

import dsotool.bot.Violation;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.TagValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the game would show of the lobby, kept by the game's own rules, pitfalls included. */
public final class Screen {
  private static final int MAX_NAME = 31;
  private static final int MAX_RECORD = 127;
  private static final int MAX_TEXT = 255;
  private static final int MAX_COUNTS = 511;
  private static final int LINES_KEPT = 16;
  private static final Pattern ID_AND_COUNT = Pattern.compile("(\\d+)\\D(\\d+)");

  public record RoomRow(String name, boolean locked, int count) {}

  public record UserRow(String name, int ip, int rank, String record, String raceSettings) {}

  public record ChatLine(String sender, String text, int flags) {}

  public record BoardRow(String name, int rank, int points, String statistics) {
    private static final int WINS = 14;

    public int wins() {
      String[] places = statistics.split(",", -1);
      Violation.unless(places.length > WINS, () -> "a driver's statistics stop before the wins");
      return Integer.parseInt(places[WINS], 16);
    }
  }

  private final Map<Integer, RoomRow> rooms = new LinkedHashMap<>();
  private final Map<Integer, UserRow> users = new LinkedHashMap<>();
  private final Deque<ChatLine> chat = new ArrayDeque<>();
  private final List<BoardRow> board = new ArrayList<>();
  private int boardRowsDue;
  private String persona = "";
  private int roomId;
  private String roomName = "";
  private @Nullable RaceStart session;

  public List<RoomRow> rooms() {
    return List.copyOf(rooms.values());
  }

  public List<UserRow> users() {
    return List.copyOf(users.values());
  }

  public Optional<UserRow> user(String name) {
    return users.values().stream().filter(user -> user.name.equals(name)).findFirst();
  }

  /** The last few lines. */
  public List<ChatLine> chat() {
    return List.copyOf(chat);
  }

  /** Empty in no room. */
  public String roomName() {
    return roomName;
  }

  public Optional<RaceStart> session() {
    return Optional.ofNullable(session);
  }

  /** Empty while rows are still due. */
  public Optional<List<BoardRow>> board() {
    return boardRowsDue > 0 ? Optional.empty() : Optional.of(List.copyOf(board));
  }

  /** The game ignores a push that it does not know. */
  public void push(ReceivedFrame push) {
    switch (push.verb()) {
      case "+who" -> {
        persona = push.expect("N", "RI").text("N", MAX_NAME);
        enter(push.number("RI"), push.text("R", MAX_NAME));
      }
      case "+rom" -> room(push.expect("I"));
      case "+usr" -> user(push.expect("I", "T"));
      case "+pop" -> headCounts(push.text("Z", MAX_COUNTS));
      case "+msg" -> message(push.expect("N", "T"));
      case "+snp" -> boardRow(push.expect("N", "R", "P", "S"));
      case "+ses" -> {
        Violation.unless(session == null, () -> "a second +ses would put the race out of step");
        session = RaceStart.read(push);
      }
      default -> {}
    }
  }

  /** The game believes the room in a reply to {@code move} even if that is a refusal. */
  public void moved(ReceivedFrame reply) {
    left(reply);
    enter(reply.number("IDENT"), reply.text("NAME", MAX_NAME));
    recount(roomId, reply.number("COUNT"));
  }

  /** All that the game reads of a reply to {@code room}. */
  void left(ReceivedFrame reply) {
    recount(reply.number("LIDENT"), reply.number("LCOUNT"));
  }

  void expectBoard(ReceivedFrame reply) {
    int channel = reply.expect("CHAN", "RANGE").number("CHAN");
    Violation.unless(channel >= 4 && channel <= 7, () -> "snap names no list to fill");
    board.clear();
    boardRowsDue = reply.number("RANGE");
  }

  /** The same id leaves even the name as it was. */
  private void enter(int id, String name) {
    if (id != roomId) {
      roomId = id;
      roomName = name;
      users.clear();
    }
  }

  private void room(ReceivedFrame push) {
    if (push.has("N")) {
      boolean locked = (push.flags("F", /* ifAbsent= */ -1) & Flags.PRIVATE) != 0;
      rooms.put(push.number("I"), new RoomRow(push.text("N", MAX_NAME), locked, push.number("T")));
    } else {
      rooms.remove(push.number("I"));
    }
  }

  private void user(ReceivedFrame push) {
    if (push.has("N")) {
      String name = push.text("N", MAX_NAME);
      Violation.unless(
          !name.equals(persona), () -> "+usr lists the reader, who could then challenge itself");
      users.put(
          push.number("I"),
          new UserRow(
              name,
              push.address("A"),
              push.number("R"),
              push.text("S", MAX_RECORD),
              push.text("X", MAX_RECORD)));
    } else {
      users.remove(push.number("I"));
    }
    recount(roomId, push.number("T"));
  }

  private void headCounts(String list) {
    ID_AND_COUNT
        .matcher(list)
        .results()
        .takeWhile(pair -> TagValues.number(pair.group(1)) != 0)
        .filter(pair -> TagValues.number(pair.group(1)) != roomId)
        .forEach(pair -> recount(TagValues.number(pair.group(1)), TagValues.number(pair.group(2))));
  }

  private void recount(int id, int count) {
    rooms.computeIfPresent(id, (unused, room) -> new RoomRow(room.name, room.locked, count));
  }

  private void message(ReceivedFrame push) {
    if (chat.size() == LINES_KEPT) {
      chat.remove();
    }
    chat.add(
        new ChatLine(
            push.text("N", MAX_NAME), push.text("T", MAX_TEXT), push.flags("F", Flags.NONE)));
  }

  private void boardRow(ReceivedFrame push) {
    Violation.unless(
        boardRowsDue > 0, () -> "+snp came without a reply to announce it, and is lost");
    boardRowsDue--;
    board.add(
        new BoardRow(
            push.text("N", MAX_NAME),
            push.number("R"),
            push.number("P"),
            push.text("S", MAX_RECORD)));
  }
}
