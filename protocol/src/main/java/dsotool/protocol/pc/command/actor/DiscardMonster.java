package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Deletes a creature at once, with no animation. */
public record DiscardMonster() implements Command {

  public static final Layout<DiscardMonster> LAYOUT = f -> new DiscardMonster();
}
