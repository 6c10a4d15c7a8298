package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Bits;

/** Asks for the finder's groups. What the 16 bytes of the key are is unknown. */
public record GroupQuery(int kind, int context, Bits key) implements Command {}
