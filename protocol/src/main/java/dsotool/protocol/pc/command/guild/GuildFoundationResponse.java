package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/**
 * Closes the founding form. The status is 0 founded, 1 in a guild already, 2 not enough money, 3
 * the name is in use, or 4 the name is not allowed.
 */
public record GuildFoundationResponse(
    int status, int context, String text, String name, boolean flag) implements Command {}
