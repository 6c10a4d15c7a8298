package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Offers the dead player the three ways to respawn. */
public record ShowDeathDialog() implements Command {

  public static final Layout<ShowDeathDialog> LAYOUT = f -> new ShowDeathDialog();
}
