package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;

/** Gives up a fame talent. */
public record DeselectTalent(String talent) implements Command {}
