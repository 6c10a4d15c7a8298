package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** Removes a member of lower rank; the server's copy tells that member. */
public record GuildKick(String name, int unkA, int unkB) implements Command {}
