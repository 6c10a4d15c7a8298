package dsotool.captures;

import dsotool.protocol.wire.Bits;
import dsotool.protocol.Side;

/**
 * What one send or receive moved.
 *
 * @param timeMicros since the Unix epoch
 * @param connection tells this conversation from others with the same server port
 */
public record Payload(long timeMicros, Protocol protocol, String connection, int serverPort, Side from, Bits bytes) {}
