package dsotool.protocol.pc.command.session;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/**
 * The player leaves. The names were read from the 2018 client; what the bits mean in release 261 is
 * unknown.
 */
public record Logout(boolean cancel, boolean plain) implements Command {

  public static final Layout<Logout> LAYOUT =
      f -> new Logout(f.field("cancel", BIT, Logout::cancel), f.field("plain", BIT, Logout::plain));
}
