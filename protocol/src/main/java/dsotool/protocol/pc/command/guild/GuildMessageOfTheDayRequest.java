package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** Asks for the message of the day on each arrival; it needs no answer. */
public record GuildMessageOfTheDayRequest(int context) implements Command {}
