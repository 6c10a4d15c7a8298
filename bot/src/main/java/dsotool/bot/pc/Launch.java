package dsotool.bot.pc;

import dsotool.db.GameData;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a client is started with.
 *
 * @param chat null to stay out of the chat
 * @param data the bot's own copy, as the retail client has its own
 * @param loading how long it takes to load a map of the world; the retail client takes seconds
 */
public record Launch(
    Address login,
    @Nullable Address chat,
    int accountId,
    SessionId session,
    Dialects dialects,
    GameData data,
    Duration loading) {
  /** A client that loads at once. */
  public Launch(
      Address login,
      @Nullable Address chat,
      int accountId,
      SessionId session,
      Dialects dialects,
      GameData data) {
    this(login, chat, accountId, session, dialects, data, Duration.ZERO);
  }

  /** One build's codecs, made once for any number of bots. */
  public record Dialects(MessageCodec own, MessageCodec server) {
    public static Dialects of(ClientBuild build) {
      return new Dialects(
          new MessageCodec(build, Side.CLIENT), new MessageCodec(build, Side.SERVER));
    }
  }
}
