package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.NamedBalance;

/** One named currency. */
public record GameCurrencyChanged(@Inline NamedBalance wallet) implements Command {}
