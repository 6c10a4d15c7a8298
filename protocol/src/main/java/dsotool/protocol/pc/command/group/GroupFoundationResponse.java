package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Whether the group was founded (0) or not (1). */
public record GroupFoundationResponse(int status, int context, String text) implements Command {}
