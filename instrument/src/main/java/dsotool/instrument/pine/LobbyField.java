package dsotool.instrument.pine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A field of the game's lobby object: its name, its place in bytes, and how it reads. */
record LobbyField(String name, int offset, int size, Function<ByteBuffer, Object> reading) {
  static final int CONNECTION = 0x000;
  static final int STATE = 0x00C;
  static final int LOBBY_PORT = 0x3B0;
  static final int OBJECT_BYTES = 0x53C;

  private static final Map<Integer, String> FLAG_NAMES =
      new TreeMap<>(
          Map.of(
              0x001, "key-exchanged",
              0x002, "signed-in",
              0x008, "room-changed",
              0x020, "rooms-changed",
              0x040, "users-changed",
              0x080, "ranks-changed",
              0x200, "session-received",
              0x400, "server-down"));

  /** The session key (0x024) and the tickets AUTH, SESS and MASK are left out, so never read. */
  static final List<LobbyField> ALL =
      List.of(
          new LobbyField("state", STATE, 4, bytes -> tag(bytes.getInt())),
          new LobbyField("flags", 0x008, 4, bytes -> flagNames(bytes.getInt())),
          address("lobbyAddress", 0x3B4),
          number("lobbyPort", LOBBY_PORT),
          number("roundTripMs", 0x01C),
          text("account", 0x134, 64),
          text("persona", 0x174, 64),
          number("userFlags", 0x1B4),
          address("publicAddress", 0x4FC),
          address("localAddress", 0x500),
          number("roomId", 0x1B8),
          number("roomFlags", 0x1BC),
          text("room", 0x1C0, 64),
          text("raceName", 0x200, 32),
          text("raceSelf", 0x220, 32),
          text("raceHost", 0x240, 32),
          text("raceOpponent", 0x260, 32),
          text("raceP1", 0x280, 16),
          text("raceP2", 0x290, 16),
          text("raceP3", 0x2A0, 16),
          text("raceP4", 0x2B0, 16),
          address("raceAddress", 0x2C0),
          address("raceFrom", 0x2C4),
          number("raceSeed", 0x2C8),
          number("raceWhen", 0x2CC),
          text("downMessage", 0x3B8, 256),
          number("more", 0x504),
          number("snapChannel", 0x508),
          number("snapsPending", 0x50C),
          number("slots", 0x510));

  IntStream wordAddresses(int object) {
    return IntStream.range(0, size / Integer.BYTES)
        .map(word -> object + offset + word * Integer.BYTES);
  }

  /** Four letters kept as a number, the first in the top byte. */
  static String tag(int word) {
    return new String(ByteBuffer.allocate(4).putInt(word).array(), ISO_8859_1);
  }

  private static LobbyField number(String name, int offset) {
    return new LobbyField(name, offset, 4, ByteBuffer::getInt);
  }

  private static LobbyField address(String name, int offset) {
    return new LobbyField(name, offset, 4, bytes -> dotted(bytes.getInt()));
  }

  private static LobbyField text(String name, int offset, int size) {
    return new LobbyField(
        name, offset, size, bytes -> ISO_8859_1.decode(bytes).toString().split("\0", 2)[0]);
  }

  private static String dotted(int ip) {
    return (ip >>> 24) + "." + (ip >>> 16 & 0xFF) + "." + (ip >>> 8 & 0xFF) + "." + (ip & 0xFF);
  }

  private static List<String> flagNames(int flags) {
    return IntStream.range(0, Integer.SIZE)
        .map(bit -> 1 << bit)
        .filter(mask -> (flags & mask) != 0)
        .mapToObj(mask -> FLAG_NAMES.getOrDefault(mask, "0x" + Integer.toHexString(mask)))
        .toList();
  }
}
