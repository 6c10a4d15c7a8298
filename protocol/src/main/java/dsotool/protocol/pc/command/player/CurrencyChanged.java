package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Money;
import dsotool.protocol.wire.Layout;

/** All balances, absolute. */
public record CurrencyChanged(Money money, boolean announce) implements Command {

  public static final Layout<CurrencyChanged> LAYOUT =
      f ->
          new CurrencyChanged(
              f.inline(Money.LAYOUT, CurrencyChanged::money),
              f.field("announce", BIT, CurrencyChanged::announce));
}
