package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** Sets the message of the day, or removes it with an empty text. */
public record GuildMessageOfTheDayChange(int context, String text) implements Command {}
