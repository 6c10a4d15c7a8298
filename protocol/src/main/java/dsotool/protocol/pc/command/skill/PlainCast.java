package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.command.Suffix;

/** What follows the caster in most of the server's skill commands. */
public record PlainCast(CastContext context) implements Suffix {}
