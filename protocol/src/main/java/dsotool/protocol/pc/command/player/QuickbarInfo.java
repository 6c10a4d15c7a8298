package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;

/** Must name as many bars as {@link QuickSlotsInfo} held. */
public record QuickbarInfo(int bars, int locked) implements Command {}
