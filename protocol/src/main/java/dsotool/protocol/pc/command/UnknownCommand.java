package dsotool.protocol.pc.command;

import dsotool.protocol.wire.Bits;

/**
 * A command with no known layout. Commands carry no length, so it takes the rest of its message.
 */
public record UnknownCommand(int id, Bits rest) implements Command {}
