package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** The guild's message of the day, which appears in its chat. */
public record GuildMessageOfTheDay(String text, int unk) implements Command {}
