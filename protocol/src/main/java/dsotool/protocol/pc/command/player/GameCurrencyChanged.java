package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Wallet;

/** One named currency. */
public record GameCurrencyChanged(@Inline Wallet wallet) implements Command {}
