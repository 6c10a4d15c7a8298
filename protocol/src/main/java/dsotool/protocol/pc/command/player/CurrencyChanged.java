package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Money;

/** All balances, absolute. */
public record CurrencyChanged(@Inline Money money, boolean announce) implements Command {}
