package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import java.util.Optional;

/** The hello to the chat tier. It names no account. */
public record ChatHello(int characterId, Bits sessionId) implements Greeting {
  static final String CLIENT = "ChatClient";

  static final Layout<ChatHello> LAYOUT =
      f ->
          new ChatHello(
              f.field(
                  "characterId",
                  U32.standingFor(Meaning.CHARACTER).marked(Privacy.PERSONAL),
                  ChatHello::characterId),
              f.field("sessionId", SessionId.TYPE, ChatHello::sessionId));

  @Override
  public String client() {
    return CLIENT;
  }

  public Optional<SessionId> session() {
    return SessionId.of(sessionId);
  }
}
