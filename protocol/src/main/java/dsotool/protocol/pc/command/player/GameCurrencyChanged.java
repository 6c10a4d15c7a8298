package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Wallet;
import dsotool.protocol.wire.Layout;

/** One named currency. */
public record GameCurrencyChanged(Wallet wallet) implements Command {

  public static final Layout<GameCurrencyChanged> LAYOUT =
      f -> new GameCurrencyChanged(f.inline(Wallet.LAYOUT, GameCurrencyChanged::wallet));
}
