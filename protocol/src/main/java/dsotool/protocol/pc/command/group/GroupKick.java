package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** The leader removes a member; the server's copy tells that member. */
public record GroupKick(String name, int unkA, int unkB) implements Command {}
