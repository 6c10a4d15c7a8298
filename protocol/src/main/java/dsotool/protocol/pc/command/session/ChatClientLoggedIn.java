package dsotool.protocol.pc.command.session;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Tells the map that the client has reached the chat tier. */
public record ChatClientLoggedIn(List<Integer> words) implements Command {

  public static final Layout<ChatClientLoggedIn> LAYOUT =
      f -> new ChatClientLoggedIn(f.field("words", U32.times(2), ChatClientLoggedIn::words));
}
