package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;

/** Buys a further skill preset. The number is how many the character will then have paid for. */
public record BuyTalentPreset(int bought) implements Command {}
