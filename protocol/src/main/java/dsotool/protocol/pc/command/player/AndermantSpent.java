package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Counts andermant just spent toward the spender challenges. */
public record AndermantSpent(int amount) implements Command {

  public static final Layout<AndermantSpent> LAYOUT =
      f -> new AndermantSpent(f.field("amount", U32, AndermantSpent::amount));
}
