package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;

/** Offers the dead player the three ways to respawn. */
public record ShowDeathDialog() implements Command {}
