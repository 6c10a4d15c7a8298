package dsotool.protocol.pc.command.travel;

import dsotool.protocol.pc.command.Command;

/** The player clicked an exit. */
public record UnlockMap(String map, String exitUrl, String exitId, boolean flag)
    implements Command {}
