package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/**
 * The result of renaming: 0 done, 1 not enough money, 2 the name is in use, 3 it is not allowed, or
 * 4 it is the old one.
 */
public record GuildNameEditResponse(
    int status, int unkA, String sender, int unkB, String name, boolean flag) implements Command {}
