package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.I32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U64;
import static dsotool.protocol.wire.Types.U64BE;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.Side;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Type;
import java.util.List;

/** What the game hands to RakNet. Its first byte says which of these it is. */
public sealed interface Message
    permits Greeting,
        Message.ServiceName,
        Message.Clock,
        Message.Single,
        Message.Batch,
        Message.MapLoad,
        Message.HelloAccepted,
        Message.Request,
        Message.MapLoaded,
        Message.Unknown {

  /** The tier names itself, and the client answers with its hello. */
  record ServiceName(String service) implements Message {
    public static final String LOGIN = "DrasaOnlineLoginServer";
    public static final String CHARACTER = "DrasaCharacterService";
    public static final String MAP = "DrasaOnlineMapServer";
    public static final String CHAT = "ChatService";

    static final Layout<ServiceName> LAYOUT =
        f -> new ServiceName(f.field("service", STR, ServiceName::service));
  }

  /**
   * The game clock, inside RakNet's timestamp. The client adopts the server's.
   *
   * @param timestamp on the same clock as the connection's pings
   * @param clockMillis since the service started; that it has 64 bits is a guess
   * @param unknown only from the server, and always 0
   */
  record Clock(long timestamp, long clockMillis, long unknown) implements Message {
    private static final Type<Long> TIMESTAMP = U64BE.standingFor(Meaning.CLOCK);
    private static final Type<Long> MILLIS = U64.standingFor(Meaning.CLOCK);

    static Layout<Clock> layout(Side from) {
      return f -> {
        long timestamp = f.field("timestamp", TIMESTAMP, Clock::timestamp);
        f.constant("innerId", U8, 0x83);
        return new Clock(
            timestamp,
            f.field("clockMillis", MILLIS, Clock::clockMillis),
            from == Side.SERVER ? f.field("unknown", U64, Clock::unknown) : 0);
      };
    }
  }

  /** One command from the server. */
  record Single(Addressed command) implements Message {}

  /** Commands from the server, back to back. */
  record Batch(List<Addressed> commands) implements Message {}

  /**
   * Tells the client to load a map.
   *
   * @param accessId the map again, unless it is a difficulty variant
   * @param ruleSet -1 on the selection screen, 0 in a dungeon, 1 outdoors, 5 in a town
   */
  record MapLoad(String map, String accessId, int ruleSet, int variant, boolean isInstance)
      implements Message {
    static final Layout<MapLoad> LAYOUT =
        f ->
            new MapLoad(
                f.field("map", STR, MapLoad::map),
                f.field("accessId", STR, MapLoad::accessId),
                f.field("ruleSet", I32, MapLoad::ruleSet),
                f.field("variant", U8, MapLoad::variant),
                f.field("isInstance", BIT, MapLoad::isInstance));

    public static MapLoad of(String map, int ruleSet) {
      return new MapLoad(map, map, ruleSet, 0, false);
    }
  }

  record HelloAccepted() implements Message {}

  /** One command from the client, which never names an actor. */
  record Request(Command command) implements Message {}

  record MapLoaded() implements Message {}

  /** A message whose layout nobody knows, or one that travels the wrong way. */
  record Unknown(int id, Bits rest) implements Message {}
}
