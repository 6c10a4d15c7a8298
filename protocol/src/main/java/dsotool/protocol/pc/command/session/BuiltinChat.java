package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** All chat traffic, as text whose fields are joined by {@code #}. */
public record BuiltinChat(String text) implements Command {

  public static final Layout<BuiltinChat> LAYOUT =
      f -> new BuiltinChat(f.field("text", GameTypes.CHAT_LINE, BuiltinChat::text));
}
