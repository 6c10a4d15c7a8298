package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;

/** Sent on entering a map; it needs no answer. */
public record SettingsInfo(boolean flag) implements Command {}
