package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** The player leaves the guild. */
public record GuildLeave(int context) implements Command {}
