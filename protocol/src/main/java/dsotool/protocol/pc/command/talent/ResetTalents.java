package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;

/** Takes back all the points of one preset. */
public record ResetTalents(int category, int preset) implements Command {}
