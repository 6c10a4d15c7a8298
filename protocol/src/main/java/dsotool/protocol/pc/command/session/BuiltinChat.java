package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;

/** All chat traffic, as text whose fields are joined by {@code #}. */
public record BuiltinChat(String text) implements Command {}
