package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;

/** Raises a talent by so many ranks. */
public record SelectTalent(String talent, int ranks) implements Command {}
