package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;

/** Asks for the shop's offers. */
public record OfferRequest(boolean flag) implements Command {}
