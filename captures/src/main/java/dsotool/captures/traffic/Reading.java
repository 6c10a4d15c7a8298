package dsotool.captures.traffic;

import dsotool.protocol.wire.Field;
import java.util.List;

/**
 * What a message says.
 *
 * @param parts the commands of a batch, or else the message itself; never empty
 */
public record Reading(Field root, List<Part> parts) {}
