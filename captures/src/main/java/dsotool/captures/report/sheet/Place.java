package dsotool.captures.report.sheet;

import dsotool.protocol.Side;

/**
 * A place in a capture. The frame alone would not name one message, since a frame may hold many.
 *
 * @param message how many messages come before it, with each command of a batch counted as one
 */
public record Place(long frame, long message, Side from) {}
