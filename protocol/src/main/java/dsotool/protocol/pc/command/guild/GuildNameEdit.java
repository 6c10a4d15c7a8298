package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** Renames the guild, for andermant or else for gold. */
public record GuildNameEdit(int context, String sender, String name, boolean andermant)
    implements Command {}
