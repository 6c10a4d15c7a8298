package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;

/**
 * The player leaves. The names were read from the 2018 client; what the bits mean in release 261 is
 * unknown.
 */
public record Logout(boolean cancel, boolean plain) implements Command {}
