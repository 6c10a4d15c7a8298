package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Another player has left for good. */
public record DiscardPlayer() implements Command {

  public static final Layout<DiscardPlayer> LAYOUT = f -> new DiscardPlayer();
}
