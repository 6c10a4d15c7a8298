package dsotool.protocol.pc.message;

import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import java.util.Optional;

/** The hello to the chat tier. It names no account. */
public record ChatHello(int characterId, Bits sessionId) implements Greeting {
  static final String CLIENT = "ChatClient";

  static final Layout<ChatHello> LAYOUT =
      f ->
          new ChatHello(
              f.field("characterId", GameTypes.CHARACTER_ID, ChatHello::characterId),
              f.field("sessionId", SessionId.TYPE, ChatHello::sessionId));

  @Override
  public String client() {
    return CLIENT;
  }

  public Optional<SessionId> session() {
    return SessionId.of(sessionId);
  }
}
