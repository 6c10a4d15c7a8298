package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/**
 * The players who are ignored. Kind 0 is the whole list, and the client disregards the other kinds.
 */
public record IgnoredStatus(int kind, int context, List<String> names) implements Command {}
