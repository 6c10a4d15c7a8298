package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** Founds a guild, for andermant or else for gold. */
public record GuildFoundation(int context, String sender, String name, boolean andermant)
    implements Command {}
