package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/** A gem is out of its socket: its new item id, and the stack whose place it takes, or 0. */
public record GemRemovalResponse(int gem, int replaced) implements Command {}
